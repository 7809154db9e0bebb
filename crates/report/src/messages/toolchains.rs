//! Where the compiler that is used here is not like the judge's.

messages! {
    for crate::Locale;
    only_clang() = "This compiler is stricter than the judge's", "여기서 쓴 컴파일러는 채점 서버의 것보다 엄격합니다";
    clang_is_not_gcc() = "Your code was compiled with clang, which on macOS also answers to g++. The judge used GCC. These changes suit both:",
        "이 코드는 clang으로 컴파일했습니다(macOS에서는 g++ 명령도 clang입니다). 채점 서버는 GCC를 썼습니다. 다음 방법은 양쪽 모두에서 쓸 수 있습니다.";
    sized_at_run_time() = "If the size of an array is a variable, as in int a[n][n] = {{0}}, clang does not let you give it values there. Use a fixed size, as in int a[20][20] = {{0}}.",
        "int a[n][n] = {{0}}처럼 크기가 변수인 배열은 clang에서 선언과 함께 초기화할 수 없습니다. int a[20][20] = {{0}}처럼 크기를 상수로 적으세요.";
    untyped_main() = "Write int main(), not main() alone.", "main()이라고만 쓰지 말고 int main()이라고 쓰세요.";
    taken_by_clang(name) = "With these headers, clang's library already uses the name {name}. Give your own {name} another name, such as my_{name}.",
        "이 헤더들을 포함하면 clang의 라이브러리에 이미 있는 이름({name})과 겹칩니다. 직접 선언한 쪽을 my_{name}처럼 다른 이름으로 바꾸세요.";
    only_in_gcc(name) = "{name} comes only with GCC's library. Use the standard library instead.",
        "GCC의 라이브러리에만 있는 것({name})을 쓰고 있습니다. 표준 라이브러리로 바꾸세요.";
}
