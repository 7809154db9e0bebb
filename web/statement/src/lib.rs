//! The statements and the starters, as JSON. Only the build runs this module, so no visitor waits for it.

use serde_json::{Map, Value, json};
use slide2048_judge::Problem;
use slide2048_report::{Locale, Passage, Sample, Starter, Statement, starter};
use wasm_bindgen::prelude::wasm_bindgen;

/// All that there is in the language of this tag: `ProblemTexts` in `src/built.d.ts`.
#[wasm_bindgen(js_name = problemTexts)]
pub fn problem_texts(tag: &str) -> String {
    let locale = Locale::from_tag(tag);
    let statements = [Problem::FiveMoves, Problem::TenMoves]
        .map(|problem| (problem.moves().to_string(), statement(&Statement::new(problem, locale))));
    let starters = Starter::LANGUAGES
        .map(|(name, language)| (name.to_owned(), starter(language, locale).text.into()));
    json!({ "statements": Map::from_iter(statements), "starters": Map::from_iter(starters) })
        .to_string()
}

fn statement(statement: &Statement) -> Value {
    let passage = |Passage { heading, text }: &Passage| json!({ "heading": heading, "text": text });
    let sample = |Sample { headings: [input, output], board, answer }: &Sample| {
        json!([
            { "heading": input, "text": format!("{board:#}") },
            { "heading": output, "text": answer.to_string() },
        ])
    };
    json!({
        "title": statement.title,
        "rules": statement.rules,
        "input": passage(&statement.input),
        "output": passage(&statement.output),
        "limits": passage(&statement.limits),
        "limitTable": statement.limit_table,
        "samples": Vec::from_iter(statement.samples.iter().map(sample)),
    })
}
