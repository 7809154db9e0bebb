//! What copying from a web page left in a source.

messages! {
    for crate::Locale;
    fence() = "Markdown fence", "마크다운 코드 블록 표시";
    has_fence(line) = "Line {line} is a Markdown fence, not code", "{line}번째 줄은 코드가 아니라 마크다운의 코드 블록 표시입니다";
    fence_is() = "In a blog or a chat, ``` marks where code starts and ends. It is not a part of the program.",
        "``` 기호는 블로그나 채팅에서 코드의 시작과 끝을 나타낼 뿐, 프로그램의 일부가 아닙니다.";
    fence_fix() = "delete each line that starts with ```.", "``` 기호로 시작하는 줄을 모두 지우세요.";

    line_numbers() = "line numbers in the code", "코드에 섞인 줄 번호";
    has_line_number(line) = "Line {line} starts with a line number", "{line}번째 줄 앞에 줄 번호가 붙어 있습니다";
    has_column(line) = "Line {line} holds line numbering, not code", "{line}번째 줄에는 코드 없이 줄 번호만 있습니다";
    numbers_are() = "When code is copied from a web page, the line numbers beside it can come along.",
        "웹 페이지에서 코드를 복사하면 옆에 있던 줄 번호까지 따라올 때가 있습니다.";
    line_numbers_fix() = "delete the number at the start of each line, and keep the indentation. Or copy the code again, with the page's copy button if it has one.",
        "들여쓰기는 그대로 두고 각 줄 앞의 번호만 지우세요. 원래 페이지에 복사 버튼이 있으면 그 버튼으로 다시 복사해도 됩니다.";
    column_fix() = "delete the lines that hold only line numbers.", "줄 번호만 있는 줄을 모두 지우세요.";

    special_space(code) = "special space {code}", "특수 공백 {code}";
    has_special_space(line) = "Line {line} has a special space", "{line}번째 줄에 특수 공백이 있습니다";
    special_space_is(code) = "{code} looks like a space, but it is another character. Code that is copied from a web page often has such spaces.",
        "{code} 문자는 보통 공백처럼 보이지만 다른 문자입니다. 웹 페이지에서 복사한 코드에 흔히 섞여 있습니다.";
    special_space_fix() = "delete it, and type a plain space. If there are many, copy one into Find and Replace in a text editor, and replace them all.",
        "지우고 스페이스 키로 다시 입력하세요. 여러 개라면 하나를 복사해서 텍스트 편집기의 찾아 바꾸기로 한꺼번에 바꾸세요.";

    invisible(code) = "invisible character {code}", "보이지 않는 문자 {code}";
    has_invisible(line) = "Line {line} has an invisible character", "{line}번째 줄에 보이지 않는 문자가 있습니다";
    invisible_is(code) = "Many editors do not show {code}. Such characters can come with code that is copied from a web page.",
        "{code} 문자는 편집기에서 보이지 않는 경우가 많습니다. 웹 페이지에서 코드를 복사할 때 따라오기도 합니다.";
    invisible_fix() = "delete it. If you cannot find it, delete the whole line and type it again.",
        "그 문자를 지우세요. 찾기 어려우면 줄 전체를 지우고 직접 다시 입력하세요.";

    curly_quote() = "curly quote", "둥근 따옴표";
    has_curly_quote(line) = "Line {line} has a curly quote", "{line}번째 줄에 둥근 따옴표가 있습니다";
    curly_quote_is() = "Blogs and word processors often turn straight quotes into curly ones. Code needs the straight ones.",
        "블로그나 워드 프로세서는 곧은 따옴표를 둥근 따옴표로 바꾸곤 합니다. 코드에는 곧은 따옴표를 써야 합니다.";
    curly_quote_fix() = "delete it, and type a straight quote in its place: \" or '.", "지우고 곧은 따옴표(\" 또는 ')로 다시 입력하세요.";

    found_on(count, first, last) = "We found this on {count} lines, from line {first} to line {last}.",
        "{first}~{last}번째 줄 가운데 {count}줄에서 찾았습니다.";
    copy_builds() = "We cleaned a copy of your code, and that copy compiles. We did not run it, so check again after you fix this.",
        "코드의 사본을 고쳐 보았더니 컴파일되었습니다. 사본을 실행해 보지는 않았으니, 고친 뒤 다시 채점하세요.";
    copy_fails_too() = "We cleaned a copy of your code, and that copy has a different error. So there may be more to fix. Check again after you fix this.",
        "코드의 사본을 고쳐 보았더니 다른 오류가 나왔습니다. 고칠 곳이 더 있을 수 있으니, 고친 뒤 다시 채점하세요.";

    passed_special_space(line) = "line {line} has a special space, such as a no-break space; clang takes it, but a judge's GCC needs a plain space",
        "{line}번째 줄에 보통 공백처럼 보이는 특수 공백이 있습니다. clang은 받아들이지만 채점 서버의 GCC는 거부하니 보통 공백으로 바꿔 주세요";
    brief_special_space(line) = "has a special space on line {line}", "{line}번째 줄에 특수 공백이 있음";
}
