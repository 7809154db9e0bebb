//! The offer of each next hint: a pointer to its flag, and the label of the site's button.

messages! {
    for crate::Locale;
    to_see_board() = "To see a board that it fails on: --show board", "반례를 보려면: --show board";
    show_board() = "Show a board that it fails on", "반례 보기";
    to_seek_cause() = "To look for the cause: --show cause", "원인을 찾아보려면: --show cause";
    seek_cause() = "Look for the cause", "원인 찾아보기";
    to_seek_line() = "To look for the line to change: --show line", "고칠 줄을 찾아보려면: --show line";
    seek_line() = "Look for the line to change", "고칠 줄 찾아보기";
    to_see_change() = "To see the change: --show fix", "고친 코드를 보려면: --show fix";
    show_change() = "Show the change", "고친 코드 보기";
    to_see_advice() = "For advice on what to change: --show fix", "고치는 법을 보려면: --show fix";
    show_advice() = "Show advice on what to change", "고치는 법 보기";
}
