//! What passes between the judge and the page. `src/check/judging.js` is the other side.
//!
//! The judge's code waits for each run, which a browser does not allow. So the build has wasm-opt
//! make one import, `wait`, able to pause the module. For that, neither `wait` nor `check` may take
//! or give a value: all goes through `send` and `receive`, as JSON.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use slide2048_page::Sheet;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = judgeHost)]
extern "C" {
    fn send(message: &str);
    fn wait();
    fn receive() -> String;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Message<'a> {
    News {
        stage: &'static str,
        tests: Option<usize>,
    },
    /// The start of the report, in each locale.
    SoFar(Sheets),
    /// The result to show if the search for a fix, or the count of moves, does not come to its end.
    Explained(Checked),
    Build(Build<'a>),
    ExpectBuild(Build<'a>),
    Run(Job<'a>),
    Expect(Vec<Job<'a>>),
    /// There is none if the check was stopped before the first test.
    Result(Option<Checked>),
    Failure(String),
}

pub type Sheets = BTreeMap<&'static str, Sheet>;

/// `Build` in `src/sandbox/protocol.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Build<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub files: Vec<(&'a str, String)>,
    pub flags: Vec<&'a str>,
    pub is_copy: bool,
    pub is_probed: bool,
    pub with_checks: bool,
}

/// `Job` in `src/sandbox/protocol.js`, and the number of its program.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job<'a> {
    pub program: usize,
    pub input: &'a str,
    pub input_files: &'a [String],
    pub trace: Option<&'a str>,
    pub seconds: f64,
    pub memory: u64,
    pub is_warm: bool,
    pub kept: usize,
}

/// `Result` in `src/check/judging.js`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub sheets: Sheets,
    pub sheets_with_fix: Option<Sheets>,
    pub fix: Option<Fix>,
    pub place: Option<[usize; 2]>,
    pub verdict: Option<&'static str>,
    pub refused_line: Option<usize>,
    pub warnings: String,
    pub has_failed_checks: bool,
    pub caveat: Option<&'static str>,
}

/// `Fix` in `src/check/judging.js`.
#[derive(Serialize)]
pub struct Fix {
    pub changed: String,
    pub lines: Vec<usize>,
    pub steps: usize,
}

pub fn tell(message: &Message<'_>) {
    send(&serde_json::to_string(message).expect("all keys are strings"));
}

pub fn received<T: DeserializeOwned>() -> io::Result<T> {
    Ok(serde_json::from_str(&receive())?)
}

/// Gives `None` if the check has been stopped.
pub fn ask<T: DeserializeOwned>(message: &Message<'_>) -> io::Result<Option<T>> {
    tell(message);
    wait();
    received()
}
