//! The statement, in LaTeX for Kattis and in HTML for DOMjudge, which shows no LaTeX.

use slide2048_engine::Board;
use slide2048_judge::Problem;

use crate::files::Planned;

/// `{}` stands for the number of moves. No text has a character that LaTeX or HTML treats apart.
struct Statement {
    language: &'static str,
    title: &'static str,
    story: [&'static str; 4],
    /// A heading and its text, for the input and for the output.
    formats: [(&'static str, &'static str); 2],
    /// The headings of a sample's two sides.
    sample: [&'static str; 2],
}

const ENGLISH: Statement = Statement {
    language: "en",
    title: "Slide 2048 in {} Moves",
    story: [
        "A square tray is divided into cells. Some cells hold a tile, and each tile shows a power of two. In one move you tilt the tray up, down, left or right, and every tile slides that way as far as it can. No tile is ever added.",
        "When a tile runs into one with the same number, the two merge into a single tile that shows their sum. A tile made in this way does not merge again until the next move. If three or more equal tiles are in line, pairs form from the wall that they slide towards.",
        "For example, a tilt to the left turns the row (2 2 2 0) into (4 2 0 0), the row (4 0 4 8) into (8 8 0 0), and the row (2 2 2 2) into (4 4 0 0). Here 0 is an empty cell.",
        "You may make up to {} moves. How large a tile can you have on the tray?",
    ],
    formats: [
        (
            "Input",
            "The first line has one integer N, from 1 to 20: the tray has N rows and N columns. Each of the next N lines describes a row, from the top down, as N integers separated by single spaces. Each is 0 for an empty cell, or a power of two from 2 to 1024 for a tile. The tray has at least one tile.",
        ),
        (
            "Output",
            "Print one integer: the largest number that a tile can show after at most {} moves.",
        ),
    ],
    sample: ["Sample input", "Sample output"],
};

const KOREAN: Statement = Statement {
    language: "ko",
    title: "{}번 기울이는 2048",
    story: [
        "여러 칸으로 나뉜 정사각형 쟁반이 있습니다. 몇몇 칸에는 2의 거듭제곱이 적힌 타일이 놓여 있습니다. 쟁반을 위, 아래, 왼쪽, 오른쪽 중 한쪽으로 기울이면 모든 타일이 그쪽으로 갈 수 있는 데까지 미끄러집니다. 타일이 새로 놓이는 일은 없습니다.",
        "미끄러지던 타일이 같은 수가 적힌 타일에 닿으면, 둘은 그 합이 적힌 타일 하나가 됩니다. 이렇게 생긴 타일은 다음에 기울일 때까지 더 합쳐지지 않습니다. 같은 타일이 셋 이상 줄지어 있으면 기울인 쪽 벽에 가까운 것부터 둘씩 짝을 짓습니다.",
        "예를 들어 왼쪽으로 기울이면 (2 2 2 0)인 행은 (4 2 0 0), (4 0 4 8)인 행은 (8 8 0 0), (2 2 2 2)인 행은 (4 4 0 0)이 됩니다. 여기서 0은 빈칸입니다.",
        "쟁반은 {}번까지 기울일 수 있습니다. 타일을 얼마나 크게 만들 수 있을까요?",
    ],
    formats: [
        (
            "입력",
            "첫 줄에는 1 이상 20 이하의 정수 N이 있습니다. 쟁반은 N행 N열입니다. 이어지는 N개의 줄에는 맨 위 행부터 한 행씩, 정수 N개가 공백 하나를 사이에 두고 적혀 있습니다. 빈칸은 0이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다. 타일이 하나도 없는 경우는 없습니다.",
        ),
        ("출력", "{}번 이하로 기울인 뒤 타일에 적혀 있을 수 있는 가장 큰 수를 출력하세요."),
    ],
    sample: ["예제 입력", "예제 출력"],
};

pub fn english_title(problem: Problem) -> String {
    filled(ENGLISH.title, problem)
}

pub fn files(problem: Problem, samples: &[(Board, u64)]) -> [Planned; 3] {
    let latex = |one: &Statement| {
        (format!("problem_statement/problem.{}.tex", one.language), filled(&one.latex(), problem))
    };
    let articles = [ENGLISH, KOREAN].map(|one| one.html(samples)).join("<hr>\n");
    let page = format!(include_str!("problem.html"), title = ENGLISH.title, articles = articles);
    [latex(&ENGLISH), latex(&KOREAN), ("problem.html".to_owned(), filled(&page, problem))]
}

fn filled(text: &str, problem: Problem) -> String {
    text.replace("{}", &problem.moves().to_string())
}

impl Statement {
    /// The tools add the samples themselves.
    fn latex(&self) -> String {
        let mut parts = vec![format!("\\problemname{{{}}}", self.title)];
        if self.language == KOREAN.language {
            parts.insert(0, include_str!("hangul.tex").trim_end().to_owned());
        }
        parts.extend(self.story.map(str::to_owned));
        parts.extend(
            self.formats.map(|(heading, text)| format!("\\section*{{{heading}}}\n\n{text}")),
        );
        parts.join("\n\n") + "\n"
    }

    fn html(&self, samples: &[(Board, u64)]) -> String {
        let Self { language, title, .. } = self;
        let mut html =
            format!("<article id=\"{language}\" lang=\"{language}\">\n<h1>{title}</h1>\n");
        html.extend(self.story.map(|text| format!("<p>{text}</p>\n")));
        html.extend(
            self.formats.map(|(heading, text)| format!("<h2>{heading}</h2>\n<p>{text}</p>\n")),
        );
        let [input, output] = self.sample;
        for (number, (board, answer)) in (1..).zip(samples) {
            html += &format!("<h3>{input} {number}</h3>\n<pre>{board:#}</pre>\n");
            html += &format!("<h3>{output} {number}</h3>\n<pre>{answer}\n</pre>\n");
        }
        html + "</article>\n"
    }
}
