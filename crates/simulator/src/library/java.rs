//! Java's library. A constructor is the function `new Name`. A stream is a list.

use std::cmp::Ordering;

use super::lists::{self, cells, is_queue, take};
use super::{Native, itself, nothing, nth, streams, to_int, to_text, truth};
use crate::machine::{Done, Machine, Stop};
use crate::memory::{Kind, Value};

pub fn function(name: &str) -> Option<Native> {
    Some(match name {
        "System.err.println" | "System.err.print" | "System.err.printf" | "setIn" | "flush" => {
            nothing
        }
        "println" | "print" => streams::print,
        "printf" => streams::print_formatted,
        "format" => streams::format,
        "System.in.read" => |m, _| {
            let byte = m.input.bytes().next();
            m.input = m.input.get(1..).unwrap_or_default();
            Ok(Value::Int(byte.map_or(-1, i64::from)))
        },
        "parseInt" | "parseLong" | "Integer.valueOf" | "Long.valueOf" | "intValue" => to_int,
        "valueOf" | "toString" | "deepToString" => to_text,
        "new Scanner" | "new BufferedReader" | "new InputStreamReader" | "new FileInputStream" => {
            nothing
        }
        "new BufferedWriter" | "new OutputStreamWriter" | "new PrintWriter" | "new FileReader" => {
            nothing
        }
        "new File" | "currentTimeMillis" | "nanoTime" => |_, _| Ok(Value::Int(0)),
        "new StringTokenizer" => |m, all| lists::split(m, &[nth(all, 0)?]),
        "new StringBuilder" | "new StringBuffer" => {
            |m, all| m.allocate(Kind::Queue, all.to_vec()).map(Value::Store)
        }
        "new ArrayList" | "new Stack" | "new Vector" => |m, all| collection(m, all, Kind::List),
        "new ArrayDeque" | "new LinkedList" => |m, all| collection(m, all, Kind::Queue),
        "new HashSet" | "new HashMap" => |m, _| lists::new_map(m, &[]),
        "arraycopy" => |m, all| {
            let (from, to, count) =
                (m.count(nth(all, 1)?)?, m.count(nth(all, 3)?)?, m.count(nth(all, 4)?)?);
            let items = cells(m, all)?.get(from..from + count).ok_or(Stop::Crash)?.to_vec();
            cells(m, &all[2..])?
                .get_mut(to..to + count)
                .ok_or(Stop::Crash)?
                .copy_from_slice(&items);
            Ok(Value::None)
        },
        "copyOf" => |m, all| part_of(m, nth(all, 0)?, 0, m.count(nth(all, 1)?)?),
        "copyOfRange" => {
            |m, all| part_of(m, nth(all, 0)?, m.count(nth(all, 1)?)?, m.count(nth(all, 2)?)?)
        }
        "fill" => |m, all| {
            let (value, length) = (nth(all, all.len().max(2) - 1)?, cells(m, all)?.len());
            let bounds = lists::bounds(m, length, &all[1..all.len() - 1])?;
            cells(m, all)?[bounds].fill(value);
            Ok(Value::None)
        },
        "deepEquals" => |m, all| truth(m.is_equal(nth(all, 0)?, nth(all, 1)?)?),
        "Arrays.equals" => |m, all| {
            let (one, other) = (m.items(nth(all, 0)?)?, m.items(nth(all, 1)?)?);
            let has_rows = matches!(one.first(), Some(Value::Store(_)));
            let is_same = one
                .iter()
                .zip(other)
                .all(|(&one, other)| m.pointer(one).ok() == m.pointer(other).ok());
            truth(if has_rows { is_same } else { m.is_equal(all[0], all[1])? })
        },
        "stream" => lists::copy,
        "clone" => lists::clone,
        "range" => lists::range,
        "reverse" => lists::reverse,
        "sort" => lists::sort,
        "asList" | "of" => |m, all| m.list(all.to_vec()),
        _ => return None,
    })
}

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "readLine" | "nextLine" => streams::read_line,
        "nextInt" | "nextLong" => streams::read_int,
        "next" => streams::read_word,
        "write" | "print" | "println" => |m, all| streams::print(m, &all[1..]),
        "close" | "flush" | "newLine" | "printStackTrace" => nothing,
        "append" => |m, all| match all[0] {
            Value::None => streams::print(m, &all[1..]),
            // A character is a number here, and would change the answer before it.
            _ if matches!(nth(all, 1)?, Value::Int(10)) => Ok(all[0]),
            _ => lists::push(m, all).and(Ok(all[0])),
        },
        "toString" => |m, all| {
            if is_queue(m, all).unwrap_or(false) {
                lists::join(m, all[0], String::new())
            } else {
                to_text(m, all)
            }
        },
        "split" => lists::split,
        "trim" | "strip" => lists::trim,
        "charAt" => lists::letter,
        "length" | "size" | "countTokens" => lists::length,
        "isEmpty" | "empty" => lists::is_empty,
        "hasMoreTokens" | "hasMoreElements" => |m, all| truth(!cells(m, all)?.is_empty()),
        "add" => |m, all| {
            if all.len() == 3 {
                lists::insert(m, all, m.count(all[1])?)
            } else {
                lists::push(m, all)
            }
        },
        "offer" | "addLast" | "offerLast" => lists::push,
        "addFirst" | "offerFirst" => lists::push_front,
        "addAll" => lists::extend,
        "push" => {
            |m, all| if is_queue(m, all)? { lists::push_front(m, all) } else { lists::push(m, all) }
        }
        "pop" => |m, all| is_queue(m, all).and_then(|is| take(m, all, i64::from(is) - 1, true)),
        "peek" => |m, all| {
            if is_queue(m, all)? {
                take(m, all, 0, false).or(Ok(Value::None))
            } else {
                take(m, all, -1, false)
            }
        },
        "poll" | "pollFirst" => |m, all| take(m, all, 0, true).or(Ok(Value::None)),
        "pollLast" => |m, all| take(m, all, -1, true).or(Ok(Value::None)),
        "peekFirst" => |m, all| take(m, all, 0, false).or(Ok(Value::None)),
        "peekLast" => |m, all| take(m, all, -1, false).or(Ok(Value::None)),
        "nextToken" | "removeFirst" => |m, all| take(m, all, 0, true),
        "removeLast" => |m, all| take(m, all, -1, true),
        "getFirst" | "element" | "firstElement" => |m, all| take(m, all, 0, false),
        "getLast" | "lastElement" => |m, all| take(m, all, -1, false),
        "remove" => |m, all| match m.is_map(all[0]) {
            true => lists::remove(m, all),
            false => take(m, all, m.count(nth(all, 1).unwrap_or(Value::Int(0)))? as i64, true),
        },
        "get" | "getOrDefault" => lists::get,
        "set" | "put" => lists::put,
        "contains" | "containsKey" => lists::contains,
        "clear" => lists::clear,
        "clone" | "toArray" => lists::clone,
        "equals" => |m, all| match (all[0], nth(all, 1)?) {
            (Value::Store(one), Value::Store(other))
                if m.stores[one as usize].kind == Kind::Fixed =>
            {
                truth(one == other)
            }
            (one, other) => truth(m.is_equal(one, other)?),
        },
        "stream" => lists::copy,
        "map" | "mapToInt" | "mapToObj" | "forEach" => lists::map,
        "flatMap" | "flatMapToInt" => |m, all| {
            lists::map(m, all).and_then(|it| m.items(it)).and_then(|it| lists::flatten(m, &it))
        },
        "filter" => lists::filter,
        "sum" => lists::sum,
        "max" => |m, all| lists::extreme(m, &all[..1], Ordering::Greater),
        "intValue" | "getAsInt" | "orElse" | "boxed" | "ordinal" => itself,
        _ => return None,
    })
}

/// The value of a cell, and then the lengths.
pub fn new_array(m: &mut Machine<'_>, all: &[Value]) -> Done {
    all[1..].iter().try_rfold(nth(all, 0)?, |item, &length| {
        let cells = m.filled(m.count(length)?, item, true)?;
        m.allocate(Kind::Fixed, cells).map(Value::Store)
    })
}

fn collection(m: &mut Machine<'_>, all: &[Value], kind: Kind) -> Done {
    let items = if let [list @ Value::Store(_)] = *all { m.items(list)? } else { Vec::new() };
    m.allocate(kind, items).map(Value::Store)
}

fn part_of(m: &mut Machine<'_>, array: Value, start: usize, end: usize) -> Done {
    let mut cells = m.filled(end.checked_sub(start).ok_or(Stop::Crash)?, Value::Int(0), false)?;
    cells
        .iter_mut()
        .zip(m.items(array)?.into_iter().skip(start))
        .for_each(|(cell, item)| *cell = item);
    m.allocate(Kind::Fixed, cells).map(Value::Store)
}
