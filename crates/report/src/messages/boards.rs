//! Reading boards, and solving them.

messages! {
    for crate::Locale;
    line_number(number) = "line {number}", "{number}번째 줄";
    skipped_as_text(text) = "skipped as text: {text}", "보드가 아닌 글로 보고 건너뛰었습니다: {text}";
    no_board_found() = "no board found; give a size line and that many rows, or rows alone",
        "보드를 찾지 못했습니다. 크기와 각 행을 차례로 적거나, 행만 적어 주세요";
    input_too_long() = "the input is longer than the limit of 64 MiB", "입력이 한도인 64 MiB를 넘습니다";
    line_too_long() = "the line is longer than the limit of 1 MiB, and a row has at most 64 cells",
        "한 줄이 한도인 1 MiB를 넘습니다. 한 행은 최대 64칸입니다";
    bad_size(text) = "a lone number is a board's size, which is 1 to 64, not {text}",
        "숫자 하나만 있는 줄은 보드의 크기이고, 크기는 1부터 64까지입니다(입력: {text})";
    too_large() = "a board has at most 64 rows and 64 columns", "보드는 최대 64행 64열입니다";
    too_heavy() = "the tiles sum to more than the limit of 2^52", "타일의 합이 한도인 2^52을 넘습니다";
    not_a_number(text) = "'{text}' is not a whole number of 0 or more", "0 이상의 정수가 아닙니다: '{text}'";
    no_such_tile(text) = "{text} is not a tile; a cell is 0 or a power of two",
        "타일이 될 수 없는 수입니다: {text}. 각 칸은 0이거나 2의 거듭제곱이어야 합니다";
    empty_field() = "a value is missing beside this separator; write 0 for an empty cell",
        "이 구분자 옆에 값이 빠져 있습니다. 빈칸은 0으로 적어 주세요";
    row_length(found, expected, line) = "this row's length is {found}, but line {line} calls for {expected}",
        "이 행은 {found}칸인데, {line}번째 줄에 맞추려면 {expected}칸이어야 합니다";
    missing_rows(found, expected) = "rows are missing: the size is {expected}, but the board ends after {found}",
        "크기대로라면 {expected}행이 필요한데 {found}행만 있습니다";
    size_without_row(line) = "this number is read as a board's size, but line {line} has no row of that length",
        "이 숫자를 보드의 크기로 읽었는데, {line}번째 줄의 칸 수가 이 크기와 맞지 않습니다";
    if_an_answer(text) = "If it is the answer to the board above, write => {text}",
        "위 보드의 답을 적은 것이라면 이렇게 쓰세요: => {text}";
    extra_row(size) = "one row too many for a board of size {size}", "크기가 {size}인 보드에 행이 하나 더 있습니다";
    text_in_board() = "text between the rows of a board", "보드의 행 사이에 숫자가 아닌 내용이 있습니다";
    claim_without_board() = "an answer with no board before it", "답 앞에 보드가 없습니다";
    row_or_board(line) = "two readings: this starts a board of its own, or it is more rows of the board on line {line}. Remove the blank line to join them, or put a title line between them",
        "두 가지로 읽을 수 있습니다. 새 보드의 시작일 수도, {line}번째 줄에서 시작한 보드의 다음 행일 수도 있습니다. 한 보드라면 빈 줄을 지우고, 다른 보드라면 사이에 제목 줄을 넣어 주세요";
    cells_or_rows() = "two readings: this mark separates cells, or it separates rows. Use one separator for cells, and / for rows",
        "두 가지로 읽을 수 있습니다. 이 기호는 칸을 나눌 수도, 행을 나눌 수도 있습니다. 칸 구분자는 하나로 통일하고, 행은 /로 나눠 주세요";
    if_a_remark() = "If it is a comment on the row, put // before it.", "행에 덧붙인 설명이라면 앞에 //를 붙여 주세요.";
    not_text() = "this line has characters that cannot be read. Save it as plain text in UTF-8, or type it again",
        "이 줄에 읽을 수 없는 글자가 있습니다. UTF-8 텍스트 파일로 저장하거나 이 줄을 다시 입력해 주세요";
    unpaired_bracket() = "this bracket has no pair; some of the board may be missing",
        "이 괄호의 짝이 없습니다. 보드의 일부가 빠지지 않았는지 확인해 주세요";
    uneven_brackets() = "these brackets are not rows within a board. Write it as in [[2, 2], [4, 8]]",
        "괄호가 보드 안에 행이 들어 있는 모양이 아닙니다. [[2, 2], [4, 8]]처럼 적어 주세요";
    joined_rows() = "two readings: this is one row, or all the rows of the array joined. Put each row in its own brackets",
        "두 가지로 읽을 수 있습니다. 행 하나일 수도, 배열의 여러 행을 이어 적은 것일 수도 있습니다. 행마다 괄호로 묶어 주세요";
    wrapped_row_or_rows() = "two readings: this is more of the row above, or a row of its own. Put each row on one line, in its own brackets",
        "두 가지로 읽을 수 있습니다. 윗줄에서 이어지는 행일 수도, 새 행일 수도 있습니다. 행마다 괄호로 묶어 한 줄에 적어 주세요";
    board_for_answer() = "this announces an answer, which is one number, but a board follows. To solve that board too, put a blank line in place of this",
        "이 뒤에는 답인 숫자 하나가 와야 하는데 보드가 있습니다. 그 보드도 풀려면 이 부분을 지우고 빈 줄을 넣어 주세요";
    numbered_cells() = "two readings: tiles, or the numbers of the rows or columns. Remove such numbers. If they are tiles, write the board as in [[1, 2], [4, 8]]",
        "두 가지로 읽을 수 있습니다. 타일일 수도, 행이나 열의 번호일 수도 있습니다. 번호라면 지우고, 타일이라면 보드를 [[1, 2], [4, 8]]처럼 적어 주세요";
    numbered_rows_or_boards() = "two readings: this number counts the rows of one board, or it counts boards. Remove the numbers from rows, or put a blank line between boards",
        "두 가지로 읽을 수 있습니다. 행 번호일 수도, 보드 번호일 수도 있습니다. 한 보드라면 번호를 지우고, 다른 보드라면 사이에 빈 줄을 넣어 주세요";
    side_by_side() = "two readings: another board starts here, beside the first, or it is all one board. Put boards one below another, or space the cells evenly",
        "두 가지로 읽을 수 있습니다. 여기부터는 옆에 놓인 다른 보드일 수도, 전체가 한 보드일 수도 있습니다. 여러 보드라면 위아래로 나눠 적고, 한 보드라면 칸 간격을 고르게 맞춰 주세요";
    one_board_or_several() = "two readings: these lines are one board, or several. Put each row on its own line, and a blank line between boards",
        "두 가지로 읽을 수 있습니다. 이 줄들은 한 보드일 수도, 여러 보드일 수도 있습니다. 한 줄에 한 행씩 적고, 보드 사이에는 빈 줄을 넣어 주세요";
    row_or_remark() = "two readings: these numbers are a row, or only a comment. Remove the comment, or write them as the other rows are written",
        "두 가지로 읽을 수 있습니다. 이 숫자들은 행일 수도, 주석일 수도 있습니다. 주석이라면 지우고, 행이라면 다른 행과 똑같이 적어 주세요";
    title_or_row() = "two readings: this is a title, or a row with a typo. Put a blank line between a title and the rows, or correct the row",
        "두 가지로 읽을 수 있습니다. 제목일 수도, 오타가 있는 행일 수도 있습니다. 제목이라면 보드와의 사이에 빈 줄을 넣고, 행이라면 오타를 고쳐 주세요";
    case_or_outcome() = "two readings: the board after these words is another case, or it is the board above after moves. Remove that board. To solve it too, remove these words and put a blank line before it",
        "두 가지로 읽을 수 있습니다. 이 뒤의 보드는 새 테스트 케이스일 수도, 위 보드를 이동한 결과일 수도 있습니다. 이동한 결과라면 그 보드를 지우고, 그 보드도 풀려면 이 부분을 지우고 보드 앞에 빈 줄을 넣어 주세요";
    size_or_count() = "two readings: this is the size of a board of one cell, or it counts the boards. Remove it if it counts them, or write the board of one cell as in [[2]]",
        "두 가지로 읽을 수 있습니다. 한 칸짜리 보드의 크기일 수도, 보드의 개수일 수도 있습니다. 개수라면 이 줄을 지우고, 크기라면 그 보드를 [[2]]처럼 적어 주세요";
    missing_boards(found, expected) = "this number is read as the number of boards, {expected}, but the input ends after {found}. Correct it, or remove it",
        "이 숫자를 보드의 개수로 읽었습니다. {expected}개가 있어야 하는데 {found}개만 있습니다. 숫자를 고치거나 지워 주세요";
    extra_board(count, line) = "one board too many: the number on line {line} is read as the number of boards, {count}. Correct it, or remove it",
        "{line}번째 줄의 숫자를 보드의 개수({count}개)로 읽었는데 보드가 더 있습니다. 그 숫자를 고치거나 지워 주세요";

    claim_wrong(claim, moves, answer) = "the claimed answer {claim} is wrong: at K = {moves} the answer is {answer}",
        "적힌 답({claim})이 틀렸습니다. K = {moves}일 때 정답은 {answer}입니다";
    claim_open(claim) = "the search stopped before it could check the claimed answer {claim}",
        "탐색이 중단되어 적힌 답({claim})을 확인하지 못했습니다";
    between(least, most) = "between {least} and {most}", "{least} 이상 {most} 이하";
    unlimited() = "unlimited", "무제한";
    unproven(largest, bound) = "{largest} is the best found, not proven; no tile above {bound} is possible.",
        "지금까지 찾은 최댓값은 {largest}이고 아직 증명되지 않았습니다. 상한은 {bound}입니다.";
    not_shortest(largest) = "{largest} is proven, but fewer moves may reach it.",
        "최댓값({largest})은 증명되었지만, 더 짧은 이동 순서가 있을 수 있습니다.";
    numbered_move(number, letter, name) = "Move {number}: {letter} ({name})", "{number}번째 이동: {letter} ({name})";
}
