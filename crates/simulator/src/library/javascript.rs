//! The library of Node.js.

use super::lists::{self, cells, take};
use super::{Native, itself, nothing, nth, streams, to_int, to_text, truth};
use crate::machine::{Done, Machine};
use crate::memory::Value;

pub fn function(name: &str) -> Option<Native> {
    Some(match name {
        "require" | "console.error" | "console.time" | "console.timeEnd" => nothing,
        "log" | "table" | "write" => streams::print,
        "readFileSync" | "createInterface" => return method(name),
        "Number" | "parseInt" | "trunc" => to_int,
        "String" => to_text,
        "Boolean" => |m, all| truth(m.is_true(nth(all, 0)?)),
        "Array" => |m, all| match *all {
            [length @ Value::Int(_)] => {
                m.filled(m.count(length)?, Value::None, false).and_then(|it| m.list(it))
            }
            _ => m.list(all.to_vec()),
        },
        "from" => |m, all| {
            let length = m.text("length")?;
            let length = if m.is_map(nth(all, 0)?) { m.item(all[0], length)? } else { Value::None };
            let items = match m.count(length) {
                Ok(count @ 1..) => m.filled(count, Value::None, false).and_then(|it| m.list(it))?,
                _ => all[0],
            };
            lists::map(m, &[items, nth(all, 1).unwrap_or(Value::None)])
        },
        "Set" => lists::new_set,
        "Map" => lists::new_map,
        "structuredClone" => |m, all| m.deep_copy(nth(all, 0)?),
        // The text of a board is only compared, or parsed again.
        "stringify" => |m, all| {
            let rows = lists::map(m, &[nth(all, 0)?, Value::Native(to_text)])?;
            lists::join(m, rows, "/".into())
        },
        "parse" => |m, all| {
            let both = [nth(all, 0)?, m.text("/")?];
            let rows = lists::split(m, &both)?;
            lists::map(m, &[rows, Value::Native(parse_row)])
        },
        _ => return None,
    })
}

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "readFileSync" => streams::read_all,
        "createInterface" | "close" => nothing,
        "on" => |m, all| {
            let is_last = m.str(nth(all, 1)?)? != "line";
            m.listeners[usize::from(is_last)] = Some(nth(all, 2)?);
            Ok(Value::None)
        },
        "toString" => to_text,
        "trim" | "trimEnd" => lists::trim,
        "split" => lists::split,
        "join" => |m, all| {
            lists::join(m, all[0], nth(all, 1).and_then(|it| m.str(it)).unwrap_or(",").to_owned())
        },
        "push" | "add" => |m, all| {
            all[1..].iter().try_fold(Value::None, |_, &item| lists::push(m, &[all[0], item]))
        },
        "unshift" => |m, all| {
            all[1..].iter().try_rfold(Value::None, |_, &item| lists::push_front(m, &[all[0], item]))
        },
        "pop" => |m, all| take(m, all, -1, true).or(Ok(Value::None)),
        "shift" => |m, all| take(m, all, 0, true).or(Ok(Value::None)),
        "at" => |m, all| take(m, all, m.int(nth(all, 1)?)?, false).or(Ok(Value::None)),
        "slice" => lists::slice,
        "splice" => |m, all| {
            let length = cells(m, all)?.len();
            let start = lists::bounds(m, length, &[nth(all, 1)?])?.start;
            let count =
                nth(all, 2).and_then(|count| m.count(count)).unwrap_or(length).min(length - start);
            m.reserve(all.len())?;
            let taken =
                cells(m, all)?.splice(start..start + count, all.iter().skip(3).copied()).collect();
            m.list(taken)
        },
        "concat" => lists::flatten,
        "flat" => |m, all| m.items(all[0]).and_then(|items| lists::flatten(m, &items)),
        "reverse" => lists::reverse,
        "fill" => |m, all| {
            let length = cells(m, all)?.len();
            let bounds = lists::bounds(m, length, all.get(2..).unwrap_or_default())?;
            cells(m, all)?[bounds].fill(nth(all, 1).unwrap_or(Value::None));
            Ok(all[0])
        },
        "map" | "forEach" => lists::map,
        "filter" => lists::filter,
        "some" => |m, all| truth(lists::any(m, all, true)?),
        "every" => |m, all| truth(!lists::any(m, all, false)?),
        "reduce" => |m, all| {
            let (mut items, function) = (m.items(all[0])?.into_iter().zip(0..), nth(all, 1)?);
            let first = nth(all, 2).or_else(|stop| items.next().map(|it| it.0).ok_or(stop))?;
            items.try_fold(first, |sum, (item, at)| {
                m.call(function, vec![sum, item, Value::Int(at), all[0]])
            })
        },
        "includes" | "has" => lists::contains,
        "indexOf" => |m, all| Ok(Value::Int(lists::position(m, all)?.map_or(-1, |at| at as i64))),
        "get" => lists::get,
        "set" => lists::put,
        "delete" => lists::remove,
        "valueOf" => itself,
        _ => return None,
    })
}

fn parse_row(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let both = [nth(all, 0)?, m.text(",")?];
    let words = lists::split(m, &both)?;
    lists::map(m, &[words, Value::Native(to_int)])
}
