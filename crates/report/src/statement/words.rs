//! The sentences of the statement and of the starters. They are our own, and none is BOJ's.

use crate::Locale;

#[derive(Clone, Copy)]
pub(super) struct Words(pub Locale);

impl From<Words> for Locale {
    fn from(words: Words) -> Self {
        words.0
    }
}

crate::messages! {
    for Words;
    title(moves) = "Slide 2048 in {moves} Moves", "{moves}번 이동하는 2048";
    sliding() = "A square board is divided into cells. Some cells hold a tile, and each tile shows a power of two. In one move you choose up, down, left or right, and every tile slides that way as far as it can. No new tile ever appears.",
        "여러 칸으로 나뉜 정사각형 보드가 있습니다. 몇몇 칸에는 2의 거듭제곱이 적힌 타일이 놓여 있습니다. 위, 아래, 왼쪽, 오른쪽 중 하나를 고르면 모든 타일이 그쪽으로 갈 수 있는 데까지 미끄러집니다. 이것이 이동 한 번입니다. 타일이 새로 놓이는 일은 없습니다.";
    merging() = "When a tile runs into one with the same number, the two merge into a single tile that shows their sum. A tile made in this way does not merge again until the next move. If three or more equal tiles meet in a line, pairs form from the wall that they slide towards.",
        "미끄러지던 타일이 같은 수가 적힌 타일에 닿으면, 둘은 그 합이 적힌 타일 하나가 됩니다. 이렇게 생긴 타일은 다음 이동 전까지 더 합쳐지지 않습니다. 같은 타일이 셋 이상 한 줄로 만나면, 미끄러져 가는 쪽 벽에 가까운 것부터 둘씩 짝을 짓습니다.";
    examples(rows) = "For example, a move to the left turns {rows}. Here 0 is an empty cell.",
        "예를 들어 왼쪽으로 이동하면 {rows} 모양이 됩니다. 여기서 0은 빈칸입니다.";
    becomes(before, after) = "the row ({before}) into ({after})", "({before})인 행은 ({after})";
    question(moves) = "You may make up to {moves} moves. How large a tile can you have on the board?",
        "이동은 {moves}번까지 할 수 있습니다. 타일을 얼마나 크게 만들 수 있을까요?";

    input() = "Input", "입력";
    input_format(most) = "Standard input holds one board. The first line has one integer N, from 1 to {most}: the board has N rows and N columns. Each of the next N lines describes a row, from the top down, as N integers separated by single spaces. Each is 0 for an empty cell, or a power of two from 2 to 1024 for a tile. The board has at least one tile.",
        "표준 입력으로 보드 하나가 들어옵니다. 첫 줄에는 1 이상 {most} 이하의 정수 N이 있습니다. 보드는 N행 N열입니다. 이어지는 N개의 줄에는 맨 위 행부터 한 행씩, 정수 N개가 공백 하나를 사이에 두고 적혀 있습니다. 빈칸은 0이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다. 타일이 하나도 없는 경우는 없습니다.";
    output() = "Output", "출력";
    output_format(moves) = "Print one integer and nothing else: the largest number that a tile can show after at most {moves} moves. It can be larger than 1024.",
        "{moves}번 이하로 이동한 뒤 타일에 적혀 있을 수 있는 가장 큰 수 하나만 출력하세요. 이 수는 1024보다 클 수도 있습니다.";

    limits() = "Limits", "제한";
    whose_limits() = "The slide2048 command allows this much for each board. Another judge may allow less.",
        "slide2048 명령이 보드 하나마다 허용하는 시간과 메모리입니다. 다른 채점 사이트는 더 엄격할 수 있습니다.";
    language() = "Language", "언어";
    time() = "CPU time", "CPU 시간";
    memory() = "Memory", "메모리";
    seconds(count) = "{count} s", "{count}초";

    sample_input(number) = "Sample input {number}", "예제 입력 {number}";
    sample_output(number) = "Sample output {number}", "예제 출력 {number}";

    // Each ends in ASCII, since a tool that takes UTF-8 for CP949 can lose the byte after Hangul.
    what_was_read() = "board[row][column] is a tile, or 0 for an empty cell.", "board[행][열]은 타일에 적힌 수이고, 빈칸이면 0입니다.";
    your_code_here() = "Write your code here. Print the largest tile that you can make.",
        "여기에 코드를 작성하세요. 만들 수 있는 가장 큰 타일을 출력하면 됩니다.";
}
