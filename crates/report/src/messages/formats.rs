//! A program that was written for another problem, or for another judge.

messages! {
    for crate::Locale;
    other_problem(moves) = "Your answers are right for {moves} moves", "이동 {moves}번 문제의 정답을 출력합니다";
    other_problem_seen(moves, number, allowed) = "On every board where it ended, your program gave the answer for {moves} moves, which is BOJ {number}. This check allowed {allowed} moves.",
        "끝까지 실행된 모든 보드에서 이동 {moves}번(BOJ {number}) 기준의 정답을 냈습니다. 이번 채점은 이동 {allowed}번 기준입니다.";
    use_flag(moves) = "If that is the problem that you mean, check it again with -k {moves}.", "그 문제를 푼 것이라면 -k {moves} 옵션으로 다시 채점하세요.";
    choose_moves(moves) = "If that is the problem that you mean, choose {moves} moves and check it again.",
        "그 문제를 푼 것이라면 이동 횟수를 {moves}번으로 바꾸고 다시 채점하세요.";
    or_change_depth(allowed) = "If not, make the search stop after {allowed} moves.", "아니라면 탐색 깊이를 {allowed}번으로 고치세요.";

    other_format() = "Your program expects another input format", "프로그램이 기대하는 입력 형식이 다릅니다";
    count_first() = "It gave the right answers when we put a count of boards, 1, before the input. This problem has no such count: each run gets one board.",
        "입력 맨 앞에 테스트 케이스 개수(1)를 넣어 주면 정답을 냅니다. 이 문제에는 그런 줄이 없고, 한 번 실행할 때 보드 하나만 주어집니다.";
    two_sizes() = "It gave the right answers when we wrote the size twice, as height and width. Here the board is a square, and its size is given once.",
        "첫 줄에 크기를 세로와 가로로 두 번 적어 주면 정답을 냅니다. 이 문제의 보드는 정사각형이라 크기가 한 번만 주어집니다.";
    no_size() = "It gave the right answers on 4×4 boards when we left out the first line. Here that line gives the size, from 1 to 20.",
        "첫 줄을 빼고 4×4 보드를 주면 정답을 냅니다. 이 문제는 첫 줄에 보드의 크기(1~20)가 주어집니다.";
    one_move_heading() = "Your program reads the input of another problem", "다른 문제의 입력을 읽는 프로그램입니다";
    one_move_seen() = "It printed the right boards when we gave it a count of boards, and a direction after the size, as in SWEA 6109. This problem gives no direction: try all moves, and print only the largest tile.",
        "SWEA 6109처럼 테스트 케이스 개수와 방향을 함께 주면 이동한 보드를 맞게 출력합니다. 이 문제는 방향을 주지 않습니다. 모든 이동을 시도해 보고 가장 큰 타일만 출력하세요.";
    no_main() = "Your program has no main", "프로그램에 main이 없습니다";
    no_main_seen() = "The message above says that there is no main function or method to start from.", "위 메시지는 실행을 시작할 main 함수가 없다는 뜻입니다.";

    whole_program() = "A solution is a whole program that reads standard input and prints. Nothing calls a function such as solution(board) for you.",
        "풀이는 표준 입력을 읽고 답을 출력하는 완전한 프로그램이어야 합니다. solution(board) 같은 함수를 대신 호출해 주지 않습니다.";
    input_looks() = "The input is one board: its size N, and then N rows, with 0 for an empty cell",
        "입력은 보드 하나입니다. 첫 줄에 크기 N이, 이어서 N개의 행이 주어지고 빈칸은 0입니다";
    output_looks() = "The output is the largest tile, and nothing else", "출력은 가장 큰 타일 하나뿐입니다";
}
