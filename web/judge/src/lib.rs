//! The judge as a wasm module. `src/check/judge-worker.js` is the other side.
//!
//! The judge's code waits for each run, which a browser does not allow. So the build has wasm-opt
//! make one import, `wait`, able to pause the module. For that, neither `wait` nor `check` may take
//! or give a value: all goes through `send` and `receive`, as JSON.

use std::time::Duration;

use serde_json::{Value, json};
use slide2048_engine::Cancel;
use slide2048_judge::browser::{Build, Built, Job, Page, examine};
use slide2048_judge::{Ending, Error, Problem, Run, Settings, Stage, Unfinished};
use slide2048_page::Sheet;
use slide2048_report::{Locale, Report};
use slide2048_watch::Language;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = judgeHost)]
extern "C" {
    fn send(message: &str);
    fn wait();
    fn receive() -> String;
}

fn received() -> Value {
    serde_json::from_str(&receive()).unwrap_or_default()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

struct Host(Cancel);

impl Host {
    fn ask(&self, request: Value) -> Result<Value, Error> {
        send(&request.to_string());
        wait();
        let reply = received();
        if reply["ending"] == "stopped" {
            self.0.cancel();
            return Err(Error::Cancelled);
        }
        Ok(reply)
    }
}

impl Page for Host {
    fn build(&self, build: &Build<'_>) -> Result<Built, Error> {
        let reply = self.ask(json!({ "build": {
            "name": build.name,
            "text": build.text,
            "files": build.files,
            "flags": build.flags,
            "isProbed": build.is_probed,
            "withChecks": build.with_checks,
        }}))?;
        let program = reply["program"].as_u64().map(|number| number as usize);
        Ok(Built { program, message: text(&reply["message"]) })
    }

    fn run(&self, job: &Job<'_>) -> Result<(Run, String), Error> {
        let reply = self.ask(json!({ "run": described(job) }))?;
        let status = reply["status"].as_i64().unwrap_or_default() as i32;
        let ending = match reply["ending"].as_str() {
            Some("exited") => Ending::Exited(status),
            Some("crashed") => Ending::Signal(status),
            Some("time") => Ending::OutOfTime,
            Some("memory") => Ending::OutOfMemory,
            Some("flood") => Ending::Flood,
            _ => return Err(std::io::Error::other("a run has no ending").into()),
        };
        let seconds = reply["seconds"].as_f64().unwrap_or_default();
        let cpu = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let run =
            Run { ending, stdout: text(&reply["stdout"]), stderr: text(&reply["stderr"]), cpu };
        Ok((run, text(&reply["trace"])))
    }

    fn expect(&self, jobs: &[Job<'_>]) {
        send(&json!({ "expect": Value::from_iter(jobs.iter().map(described)) }).to_string());
    }
}

fn described(job: &Job<'_>) -> Value {
    json!({
        "program": job.program,
        "input": job.input,
        "inputFiles": job.input_files,
        "trace": job.trace,
        "seconds": job.limits.cpu.as_secs_f64(),
        "memory": job.limits.memory,
    })
}

/// Judges the source that `receive` gives, and sends the result.
#[wasm_bindgen]
pub fn check() {
    let result =
        judged(&received()).unwrap_or_else(|error| json!({ "failure": error.to_string() }));
    send(&result.to_string());
}

fn judged(order: &Value) -> Result<Value, Box<dyn std::error::Error>> {
    let language = match order["language"].as_str() {
        Some("c") => Language::C,
        Some("cpp") => Language::Cpp,
        Some("javascript") => Language::JavaScript,
        Some("python") => Language::Python,
        _ => return Err("no such language".into()),
    };
    let problem = order["moves"].as_u64().and_then(|moves| Problem::with_moves(moves as u16));
    let (settings, name) = (Settings::new(problem.ok_or("no such problem")?), text(&order["name"]));
    let host = Host(settings.cancel.clone());
    let result =
        |verdict: Option<&str>, lines: Option<[usize; 2]>, report: &dyn Fn(Locale) -> Report| {
            let sheet = |locale| Sheet::of_report(&name, &report(locale), locale).to_json();
            let sheets = json!({ "en": sheet(Locale::English), "ko": sheet(Locale::Korean) });
            json!({ "verdict": verdict, "lines": lines, "sheets": sheets })
        };
    let result = match examine(&host, language, &name, &text(&order["text"]), &settings, &tell) {
        Ok(findings) => {
            let place = findings.observation().and_then(|seen| seen.place.as_ref());
            let lines = place.map(|place| [place.first_line, place.last_line]);
            result(Some(findings.report.verdict.code()), lines, &|locale| {
                Report::new(&findings, locale)
            })
        }
        Err(Unfinished::Interrupted(so_far)) => {
            result(None, None, &|locale| Report::interrupted(&so_far, locale))
        }
        Err(Unfinished::Error(Error::Cancelled)) => Value::Null,
        Err(other) => return Err(other.into()),
    };
    Ok(json!({ "result": result }))
}

fn tell(stage: Stage) {
    let news = match stage {
        Stage::Building => json!({ "stage": "building" }),
        Stage::Testing(tests) => json!({ "stage": "testing", "tests": tests }),
        Stage::Explaining => json!({ "stage": "explaining" }),
        Stage::Ran => json!({ "stage": "ran" }),
    };
    send(&json!({ "news": news }).to_string());
}

/// The address of `bytes` bytes that are never freed, where a paused module keeps its calls.
#[wasm_bindgen]
pub fn reserve(bytes: usize) -> usize {
    vec![0u64; bytes.div_ceil(8)].leak().as_mut_ptr().expose_provenance()
}
