//! Python's library. What gives its items one by one gives a list here.

use super::lists::{self, cells, take};
use super::{Native, itself, nothing, nth, streams, to_int, to_text, truth};
use crate::machine::{Done, Machine, Stop};
use crate::memory::Value;

/// A keyword that is given follows the name after `/`, and its value is the last argument.
pub fn function(name: &str) -> Option<Native> {
    Some(match name {
        "input" | "readline" => streams::read_line,
        "read" => streams::read_all,
        "readlines" => streams::read_lines,
        "print" | "pprint" | "write" => streams::print,
        "setrecursionlimit" | "open" | "open/encoding" | "flush" | "sleep" => nothing,
        "time" | "time_ns" | "perf_counter" | "process_time" | "now" | "type" | "id" => {
            |_, _| Ok(Value::Int(0))
        }
        "exists" | "isfile" => |_, _| truth(false),
        "int" => to_int,
        "str" => to_text,
        "float" => |m, all| Ok(Value::Float(m.shown(nth(all, 0)?)?.parse().or(Err(Stop::Crash))?)),
        "bool" => |m, all| truth(m.is_true(nth(all, 0)?)),
        "len" => lists::length,
        "range" => lists::range,
        "list" | "tuple" | "deque" | "Queue" => lists::copy,
        "copy" => lists::clone,
        "deepcopy" => |m, all| m.deep_copy(nth(all, 0)?),
        "set" | "frozenset" => lists::new_set,
        "dict" => lists::new_map,
        "defaultdict" => |m, all| {
            let map = lists::new_map(m, &[])?;
            m.store(map)?.blank = nth(all, 0)?;
            Ok(map)
        },
        "map" => |m, all| lists::map(m, &[nth(all, 1)?, all[0]]),
        "filter" => |m, all| lists::filter(m, &[nth(all, 1)?, all[0]]),
        "sum" => lists::sum,
        "max/default" => |m, all| {
            let items = m.items(nth(all, 0)?)?;
            if items.is_empty() {
                nth(all, 1)
            } else {
                lists::extreme(m, &all[..1], std::cmp::Ordering::Greater)
            }
        },
        "any" => |m, all| truth(lists::any(m, all, true)?),
        "all" => |m, all| truth(!lists::any(m, all, false)?),
        "reversed" => {
            |m, all| lists::slice(m, &[nth(all, 0)?, Value::None, Value::None, Value::Int(-1)])
        }
        "sorted" => |m, all| lists::copy(m, all).and_then(|copy| lists::sort(m, &[copy])),
        "enumerate" | "enumerate/start" => |m, all| {
            let (start, count) =
                (m.int(nth(all, 1).unwrap_or(Value::Int(0)))?, m.items(nth(all, 0)?)?.len());
            let numbers =
                lists::range(m, &[start, start.wrapping_add(count as i64)].map(Value::Int))?;
            zip(m, &[numbers, all[0]])
        },
        "zip" => zip,
        "divmod" => |m, all| {
            let (whole, part) = (m.int(nth(all, 0)?)?, m.int(nth(all, 1)?)?);
            let both = whole
                .checked_div_euclid(part)
                .zip(whole.checked_rem_euclid(part))
                .ok_or(Stop::Crash)?;
            m.list(vec![Value::Int(both.0), Value::Int(both.1)])
        },
        "chain" => lists::flatten,
        "from_iterable" => |m, all| m.items(nth(all, 0)?).and_then(|all| lists::flatten(m, &all)),
        "product" => |m, all| sequences(m, all, |_, _| true),
        "product/repeat" => |m, all| repeated(m, all, |_, _| true),
        "permutations" => |m, all| repeated(m, all, |chosen, next| !chosen.contains(&next)),
        "combinations" => |m, all| repeated(m, all, |chosen, next| chosen.last() < Some(&next)),
        "combinations_with_replacement" => {
            |m, all| repeated(m, all, |chosen, next| chosen.last() <= Some(&next))
        }
        _ => return None,
    })
}

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "readline" | "read" | "readlines" => return function(name),
        "append" | "add" | "put" => lists::push,
        "appendleft" => lists::push_front,
        "insert" => |m, all| {
            let length = cells(m, all)?.len();
            lists::insert(m, all, lists::bounds(m, length, &[nth(all, 1)?])?.start)
        },
        "extend" | "update" => lists::extend,
        "pop" => |m, all| take(m, all, m.int(nth(all, 1).unwrap_or(Value::Int(-1)))?, true),
        "popleft" => |m, all| take(m, all, 0, true),
        "get" => |m, all| if all.len() == 1 { take(m, all, 0, true) } else { lists::get(m, all) },
        "empty" => lists::is_empty,
        "qsize" => lists::length,
        "remove" | "discard" => lists::remove,
        "clear" => lists::clear,
        "reverse" => lists::reverse,
        "rotate" => |m, all| {
            let (by, cells) = (m.int(nth(all, 1).unwrap_or(Value::Int(1)))?, cells(m, all)?);
            let by = by.checked_rem_euclid(cells.len() as i64).unwrap_or(0);
            cells.rotate_right(by as usize);
            Ok(Value::None)
        },
        "sort" => lists::sort,
        "copy" => lists::clone,
        "keys" => lists::copy,
        "values" => |m, all| {
            let values = cells(m, all)?.iter().skip(1).step_by(2).copied().collect();
            m.list(values)
        },
        "index" => |m, all| Ok(Value::Int(lists::position(m, all)?.ok_or(Stop::Crash)? as i64)),
        "count" => |m, all| {
            let mut items = m.items(nth(all, 0)?)?.into_iter();
            items
                .try_fold(0, |sum, item| Ok(sum + i64::from(m.is_equal(item, nth(all, 1)?)?)))
                .map(Value::Int)
        },
        "__contains__" => lists::contains,
        "split" => lists::split,
        "splitlines" => |m, all| {
            let both = [lists::trim(m, all)?, m.text("\n")?];
            lists::split(m, &both)
        },
        "strip" | "rstrip" | "lstrip" => lists::trim,
        "decode" => itself,
        "join" => |m, all| lists::join(m, nth(all, 1)?, m.str(all[0])?.to_owned()),
        "format" => |m, all| {
            let pattern = m.text(m.str(all[0])?.replace("{}", "%d"))?;
            streams::format(m, &[&[pattern], &all[1..]].concat())
        },
        _ => return None,
    })
}

/// A list, the two ends of a slice, and what takes its place.
pub fn set_slice(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (items, length) = (m.items(nth(all, all.len().max(2) - 1)?)?, cells(m, all)?.len());
    let bounds = lists::bounds(m, length, &all[1..3])?;
    m.reserve(items.len())?;
    cells(m, all)?.splice(bounds, items);
    Ok(Value::None)
}

fn zip(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let lists = all.iter().map(|&list| m.items(list)).collect::<Done<Vec<_>>>()?;
    let length = lists.iter().map(Vec::len).min().unwrap_or(0);
    let tuples = (0..length).map(|at| m.list(lists.iter().map(|list| list[at]).collect()));
    tuples.collect::<Done<_>>().and_then(|tuples| m.list(tuples))
}

/// Whether a position may follow those that were chosen.
type Rule = fn(&[usize], usize) -> bool;

fn repeated(m: &mut Machine<'_>, all: &[Value], rule: Rule) -> Done {
    let times = nth(all, 1).or_else(|_| lists::length(m, all)).and_then(|times| m.count(times))?;
    m.filled(times, all[0], false).and_then(|lists| sequences(m, &lists, rule))
}

/// Every way to take one item from each list.
fn sequences(m: &mut Machine<'_>, all: &[Value], rule: Rule) -> Done {
    let lists = all.iter().map(|&list| m.items(list)).collect::<Done<Vec<_>>>()?;
    let mut ways = vec![Vec::new()];
    for list in &lists {
        m.reserve(ways.len().saturating_mul(list.len()).saturating_mul(4))?;
        let longer = |way: &Vec<usize>| {
            Vec::from_iter(
                (0..list.len())
                    .filter(|&next| rule(way, next))
                    .map(|next| [&way[..], &[next]].concat()),
            )
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    let tuples =
        ways.iter().map(|way| m.list(way.iter().zip(&lists).map(|(&at, list)| list[at]).collect()));
    tuples.collect::<Done<_>>().and_then(|tuples| m.list(tuples))
}
