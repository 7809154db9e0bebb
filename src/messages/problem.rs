//! What `problem` says, apart from the statement.

slide2048_report::messages! {
    for super::Say;
    next_step() = "Next", "다음 단계";
    save_a_starter(languages) = "Save a starter, which only reads the input. Choose one of: {languages}.",
        "입력만 읽는 시작 코드를 저장하세요. 언어는 {languages} 중에서 고릅니다.";
    write_and_check() = "Write your code in it, and check it.", "그 파일에 코드를 작성한 뒤 채점하세요.";
    starter_saved(file) = "The starter is in {file}.", "시작 코드를 {file} 파일로 저장했습니다.";
    starter_has_no_place() = "Run this in another folder, or leave out --save to print the starter.",
        "다른 폴더에서 실행하거나, --save를 빼고 시작 코드를 화면에 출력하세요.";
    redirection_spoils() = "with `>`, Windows PowerShell 5 writes UTF-16, which Python and most compilers cannot read. --save writes the file in UTF-8",
        "Windows PowerShell 5에서 `>`로 저장하면 UTF-16이 되어 Python과 대부분의 컴파일러가 읽지 못하고, 한글도 깨질 수 있습니다. --save를 쓰면 UTF-8로 저장합니다";
}
