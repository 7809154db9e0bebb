//! The libraries of the languages, as far as solutions use them. A method gets its object first.

pub mod c;
mod java;
mod javascript;
mod lists;
pub mod python;
mod streams;

use slide2048_source::Language;

use crate::machine::{Done, Machine, Stop};
use crate::memory::Value;
pub use java::new_array;
pub use lists::{extend, length, letter, new_map, push, range, slice};
pub use streams::{feed, format, print, read_int};

pub type Native = fn(&mut Machine<'_>, &[Value]) -> Done;

/// A function, by its name with all that stands before a dot or without.
pub fn function(language: Language, name: &str) -> Option<Native> {
    let of_language = match language {
        Language::Python => python::function,
        Language::Java => java::function,
        Language::JavaScript => javascript::function,
        _ => c::function,
    };
    let last = name.rsplit(['.', ':']).next().unwrap_or(name).trim();
    of_language(name).or_else(|| of_language(last)).or_else(|| arithmetic(last))
}

pub fn method(language: Language, name: &str) -> Option<Native> {
    match language {
        Language::Python => python::method(name),
        Language::Java => java::method(name),
        Language::JavaScript => javascript::method(name),
        _ => c::method(name),
    }
}

fn arithmetic(name: &str) -> Option<Native> {
    fn whole(machine: &Machine<'_>, all: &[Value], round: fn(f64) -> f64) -> Done {
        Ok(Value::Int(round(machine.float(nth(all, 0)?)?) as i64))
    }
    Some(match name {
        "max" => |m, all| lists::extreme(m, all, std::cmp::Ordering::Greater),
        "min" => |m, all| lists::extreme(m, all, std::cmp::Ordering::Less),
        "abs" => |m, all| whole(m, all, f64::abs),
        "floor" => |m, all| whole(m, all, f64::floor),
        "ceil" => |m, all| whole(m, all, f64::ceil),
        "round" => |m, all| whole(m, all, f64::round),
        "log2" => |m, all| Ok(crate::operators::number(m, libm::log2(m.float(nth(all, 0)?)?))),
        "pow" => |m, all| m.operate(crate::operators::Operator::Power, nth(all, 0)?, nth(all, 1)?),
        "exit" | "quit" => |_, _| Err(Stop::Exit),
        _ => return None,
    })
}

fn nth(all: &[Value], index: usize) -> Done {
    all.get(index).copied().ok_or(Stop::Crash)
}

fn truth(is: bool) -> Done {
    Ok(Value::Int(is.into()))
}

pub fn nothing(_: &mut Machine<'_>, _: &[Value]) -> Done {
    Ok(Value::None)
}

pub fn itself(_: &mut Machine<'_>, all: &[Value]) -> Done {
    Ok(nth(all, 0).unwrap_or(Value::None))
}

pub fn to_int(machine: &mut Machine<'_>, all: &[Value]) -> Done {
    let value = nth(all, 0).unwrap_or(Value::Int(0));
    match machine.str(value) {
        Ok(text) if !machine.is_javascript => {
            text.trim().parse().map(Value::Int).or(Err(Stop::Crash))
        }
        _ => machine
            .float(value)
            .map(|it| if it.is_nan() { Value::Float(it) } else { Value::Int(it as i64) }),
    }
}

pub fn to_text(machine: &mut Machine<'_>, all: &[Value]) -> Done {
    let text = machine.shown(nth(all, 0)?)?;
    machine.text(text)
}
