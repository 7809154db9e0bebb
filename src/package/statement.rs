//! The statement, in LaTeX for Kattis and in HTML for DOMjudge, which shows no LaTeX.
//!
//! The table of limits is left out, since the judge that imports a package sets its own.

use slide2048_judge::Problem;
use slide2048_report::{Locale, Passage, Sample, Statement};

use crate::files::Planned;

pub fn files(problem: Problem) -> [Planned; 3] {
    let [english, korean] =
        [Locale::English, Locale::Korean].map(|locale| Statement::new(problem, locale));
    let articles = [html(&english, Locale::English), html(&korean, Locale::Korean)].join("<hr>\n");
    let page = format!(include_str!("problem.html"), title = english.title, articles = articles);
    let in_hangul = format!("{}\n{}", include_str!("hangul.tex"), latex(&korean));
    [
        ("problem_statement/problem.en.tex".to_owned(), latex(&english)),
        ("problem_statement/problem.ko.tex".to_owned(), in_hangul),
        ("problem.html".to_owned(), page),
    ]
}

/// The tools add the samples themselves.
fn latex(statement: &Statement) -> String {
    let mut parts = vec![format!("\\problemname{{{}}}", statement.title)];
    parts.extend(statement.rules.iter().map(|text| text.replace('\u{A0}', "~")));
    for Passage { heading, text } in [&statement.input, &statement.output] {
        parts.push(format!("\\section*{{{heading}}}\n\n{text}"));
    }
    parts.join("\n\n") + "\n"
}

fn html(statement: &Statement, locale: Locale) -> String {
    let (tag, title) = (locale.tag(), &statement.title);
    let mut html = format!("<article id=\"{tag}\" lang=\"{tag}\">\n<h1>{title}</h1>\n");
    html.extend(statement.rules.iter().map(|text| format!("<p>{text}</p>\n")));
    for Passage { heading, text } in [&statement.input, &statement.output] {
        html += &format!("<h2>{heading}</h2>\n<p>{text}</p>\n");
    }
    for Sample { headings: [input, output], board, answer } in &statement.samples {
        html += &format!("<h3>{input}</h3>\n<pre>{board:#}</pre>\n");
        html += &format!("<h3>{output}</h3>\n<pre>{answer}\n</pre>\n");
    }
    html + "</article>\n"
}
