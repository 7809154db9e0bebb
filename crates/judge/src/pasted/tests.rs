use slide2048_source::Language::{self, *};

use super::StrayKind::*;
use super::*;

/// In these tests `~` stands for a no-break space.
fn cleaned(language: Language, text: &str) -> (Vec<StrayKind>, String) {
    let text = text.replace('~', "\u{A0}");
    let suspects = Suspects::find(language, &text);
    (suspects.kinds(), suspects.cleaned(None).replace('\u{A0}', "~"))
}

#[test]
fn comments_and_strings_are_left_alone() {
    for (language, text) in [
        (C, "// “a”~\n/* ~\n```\n1\n2\n3 */ puts(\"“~\\\"~”\"); char c = '\"'; // \"~"),
        (C, "```int a;```\n#error don't~"),
        (C, "int a[] = {\n1,\n2,\n3};"),
        (C, "puts(\"a\\\r\n~\");"),
        (Cpp, "int a = 1'000; // it's~\nauto s = R\"x(\")\"~\n~)x\";"),
        (Java, "String s = \"\"\"\n\"~“\n\"\"\";"),
        (Python, "# ‘a’~\n'''\n```\nit's~\n'''\nprint('“~”', \"‘\")"),
        (JavaScript, "let~a =\u{3000}\u{FEFF}`\n“\u{200B}`.split(/[“”]/);"),
        (Rust, "/* /* */ ~ */ fn f<'a>(s: &'a str) { \"'\n~\"; r#\"\"~\"#; r\"~\\\"; '“'; }"),
    ] {
        assert_eq!(cleaned(language, text), (vec![], text.to_owned()));
    }
}

#[test]
fn what_stands_in_the_code_is_taken_out() {
    for (language, text, kind, clean) in [
        (C, "/* a */~int\u{3000}a; //~", SpecialSpace, "/* a */ int a; //~"),
        (Python, "a = b //~2", SpecialSpace, "a = b // 2"),
        (Rust, "fn f<'a>(s:~&'a str)", SpecialSpace, "fn f<'a>(s: &'a str)"),
        (JavaScript, "a = b / c\u{200B} / d", InvisibleCharacter, "a = b / c / d"),
        (C, "puts(“it’s~//”); f(‘a’, \"b″);", CurlyQuote, "puts(\"it’s~//\"); f('a', \"b\");"),
        (Python, "“””a\n~“b”.”””", CurlyQuote, "\"\"\"a\n~“b”.\"\"\""),
        (JavaScript, "```js\r\nf();\r\n```", Fence, "\r\nf();\r\n"),
        (Python, "1\n2~\n3\nf()\n", NumberColumn, "\n\n\nf()\n"),
        (Java, "1234567891011\nclass A {}", NumberColumn, "\nclass A {}"),
        (C, "1#define A\n2\n3int a;", LineNumbers, "#define A\n\nint a;"),
    ] {
        assert_eq!(cleaned(language, text), (vec![kind], clean.to_owned()), "{text}");
    }
}

#[test]
fn indentation_outlives_its_line_numbers() {
    for text in [
        "8 if a:\n9   b\n10 c",
        " 8 if a:\n 9   b\n10 c",
        "8  if a:\n9    b\n10 c",
        "08.\tif a:\n09.\t  b\n10.\tc",
        "8 |~if a:\n9 |~  b\n10 |~c",
    ] {
        assert_eq!(cleaned(Python, text), (vec![LineNumbers], "if a:\n  b\nc".into()), "{text}");
    }
}

#[test]
fn one_kind_of_several_can_be_kept_and_shown() {
    let suspects = Suspects::find(Python, "```\n1 a = ‘가’\n2 # ‘x’\n3 b =\u{3000}‘’\n```\n");
    assert_eq!(suspects.kinds(), [Fence, LineNumbers, SpecialSpace, CurlyQuote]);
    assert_eq!(suspects.cleaned(Some(CurlyQuote)), "\na = ‘가’\n# ‘x’\nb = ‘’\n\n");
    let stray = suspects.stray(CurlyQuote, Some(4)).unwrap();
    assert_eq!((&stray.lines[..], stray.line, &stray.text[stray.bytes]), (&[2, 4][..], 4, "‘"));
    assert_eq!(suspects.stray(CurlyQuote, Some(3)).unwrap().line, 2);
}

#[test]
fn a_text_may_end_anywhere() {
    let text =
        "```c\r\n1\u{A0}/* 가 */ R\"(가)\" r#\"가\"# '\\가' “가\\” /가/ `가`\r\n2\r\n3 '''가\r";
    for language in [C, Cpp, Java, JavaScript, Python, Rust] {
        for (end, _) in text.char_indices() {
            let suspects = Suspects::find(language, &text[..end]);
            assert_eq!(
                suspects.cleaned(None).matches('\n').count(),
                text[..end].matches('\n').count()
            );
            for stray in
                suspects.kinds().into_iter().map(|kind| suspects.stray(kind, None).unwrap())
            {
                assert!(stray.text.get(stray.bytes).is_some());
            }
        }
    }
}
