//! The libraries of C and C++. An iterator is a pointer.

use std::cmp::Ordering;

use super::lists::{self, cells, is_queue, take};
use super::{Native, itself, nothing, nth, streams, to_text, truth};
use crate::machine::{Done, Machine, Stop};
use crate::memory::{GARBAGE, Kind, Value};

const INT_BYTES: usize = 4;
const POINTER_BYTES: usize = 8;

pub fn function(name: &str) -> Option<Native> {
    Some(match name {
        "sync_with_stdio" | "tie" | "freopen" | "system" | "free" | "setbuf" | "fflush" => nothing,
        "fprintf" | "getchar" | "assert" | "width" => nothing,
        "clock" => |_, _| Ok(Value::Int(0)),
        "__builtin_ctz" => |m, all| Ok(Value::Int(m.int(nth(all, 0)?)?.trailing_zeros().into())),
        "scanf" | "scanf_s" => |m, all| {
            for &target in all.iter().skip(1) {
                let number = streams::read_int(m, &[])?;
                m.save(m.pointer(target)?, number)?;
            }
            Ok(Value::Int(all.len() as i64 - 1))
        },
        "printf" => streams::print_formatted,
        "puts" => streams::print,
        "putchar" => nothing,
        "to_string" => to_text,
        "move" => itself,
        "make_pair" | "make_tuple" => |m, all| m.list(all.to_vec()),
        "malloc" => |m, all| heap(m, m.count(nth(all, 0)?)?, GARBAGE),
        "calloc" => |m, all| {
            heap(m, m.count(nth(all, 0)?)?.saturating_mul(m.count(nth(all, 1)?)?), Value::Int(0))
        },
        "memcpy" | "memmove" => |m, all| {
            let (to, count) = in_bytes(m, nth(all, 0)?, nth(all, 2)?)?;
            let (from, _) = in_bytes(m, all[1], all[2])?;
            read(m, from, count).and_then(|items| write(m, to, items))
        },
        "memcmp" => |m, all| {
            let (one, count) = in_bytes(m, nth(all, 0)?, nth(all, 2)?)?;
            let (other, _) = in_bytes(m, all[1], all[2])?;
            let one = read(m, one, count).and_then(|items| m.list(items))?;
            let other = read(m, other, count).and_then(|items| m.list(items))?;
            truth(!m.is_equal(one, other)?)
        },
        "memset" => |m, all| {
            let (to, count) = in_bytes(m, nth(all, 0)?, nth(all, 2)?)?;
            let is_plain = matches!(m.int(all[1])?, -1 | 0) || cell_bytes(m, to.0) == 1;
            let value = if is_plain { all[1] } else { GARBAGE };
            let items =
                read(m, to, count)?.into_iter().map(|item| set_all(m, item, value, 0)).collect();
            write(m, to, items)
        },
        "copy" => |m, all| {
            let (from, count) = between(m, all)?;
            read(m, from, count).and_then(|items| write(m, start(m, nth(all, 2)?)?, items))
        },
        "fill" => |m, all| {
            let (to, count) = between(m, all)?;
            m.filled(count, nth(all, 2)?, false).and_then(|items| write(m, to, items))
        },
        "fill_n" => |m, all| {
            let items = m.filled(m.count(nth(all, 1)?)?, nth(all, 2)?, false)?;
            write(m, start(m, all[0])?, items)
        },
        "reverse" => |m, all| {
            let ((store, at), count) = between(m, all)?;
            m.stores[store as usize].cells.get_mut(at..at + count).ok_or(Stop::Crash)?.reverse();
            Ok(Value::None)
        },
        "sort" => |m, all| {
            let (from, count) = between(m, all)?;
            let list = read(m, from, count).and_then(|items| m.list(items))?;
            let items = lists::sort(m, &[list]).and_then(|list| m.items(list))?;
            if all.len() > 2 { Err(m.lacks("sort")) } else { write(m, from, items) }
        },
        "max_element" => |m, all| {
            let (from, count) = between(m, all)?;
            let list = read(m, from, count).and_then(|items| m.list(items))?;
            let best = lists::extreme(m, &[list], Ordering::Greater)?;
            let at = lists::position(m, &[list, best])?.unwrap_or(0);
            Ok(Value::Pointer(from.0, (from.1 + at) as i32, m.pointer(all[0])?.2))
        },
        "begin" | "end" => return method(name),
        _ => return None,
    })
}

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "size" | "length" => lists::length,
        "empty" => lists::is_empty,
        "push" | "push_back" | "emplace" | "emplace_back" => |m, all| {
            let item = if all.len() > 2 { m.list(all[1..].to_vec())? } else { nth(all, 1)? };
            lists::push(m, &[all[0], item])
        },
        "push_front" => lists::push_front,
        "pop" => |m, all| is_queue(m, all).and_then(|is| take(m, all, i64::from(is) - 1, true)),
        "pop_back" => |m, all| take(m, all, -1, true),
        "pop_front" => |m, all| take(m, all, 0, true),
        "clear" => lists::clear,
        "reserve" | "sync_with_stdio" => nothing,
        "count" | "contains" => lists::contains,
        "begin" | "data" => |m, all| Ok(Value::Pointer(m.pointer(nth(all, 0)?)?.0, 0, 0)),
        "end" => {
            |m, all| Ok(Value::Pointer(m.pointer(nth(all, 0)?)?.0, cells(m, all)?.len() as i32, 0))
        }
        "find" => |m, all| {
            let at = lists::position(m, all)?.unwrap_or(cells(m, all)?.len());
            Ok(Value::Pointer(m.pointer(all[0])?.0, at as i32, 0))
        },
        "insert" => |m, all| match *all {
            [_, _] => lists::push(m, all),
            [_, at, _] => lists::insert(m, all, start(m, at)?.1),
            _ => Err(m.lacks("insert")),
        },
        "erase" => |m, all| match *all {
            [_, at @ Value::Pointer(..)] => take(m, all, start(m, at)?.1 as i64, true).and(Ok(at)),
            [_, _] => lists::remove(m, all),
            _ => Err(m.lacks("erase")),
        },
        "resize" => resize,
        "assign" => |m, all| lists::clear(m, all).and_then(|_| resize(m, all)),
        "fill" => |m, all| {
            let all = [all[0], lists::length(m, all)?, nth(all, 1)?];
            lists::clear(m, &all).and_then(|_| resize(m, &all))
        },
        _ => return None,
    })
}

/// Whether it is a queue, its blank item, and the arguments of its constructor.
pub fn container(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let kind = if m.is_true(all[0]) { Kind::Queue } else { Kind::List };
    let list = Value::Store(m.allocate(kind, Vec::new())?);
    m.store(list)?.blank = all[1];
    match all[2..] {
        [] => {}
        [other @ Value::Store(_)] => return m.deep_copy(other),
        [Value::Pointer(..) | Value::Store(_), _] => {
            let (from, count) = between(m, &all[2..])?;
            read(m, from, count)
                .and_then(|items| m.list(items))
                .and_then(|it| lists::extend(m, &[list, it]))?;
        }
        _ => _ = resize(m, &[&[list], &all[2..]].concat())?,
    }
    Ok(list)
}

/// A map whose missing keys have this value.
pub fn map(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let map = lists::new_map(m, &[])?;
    m.store(map)?.blank = all[0];
    Ok(map)
}

/// The bytes of a cell, its value, the values between braces or none, and then the lengths.
pub fn array(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (mut strides, mut count) = (Vec::new(), 1usize);
    for &length in all[3..].iter().rev() {
        strides.insert(0, count);
        let length = if let Value::None = length { lists::length(m, &all[2..])? } else { length };
        count = count.saturating_mul(m.count(length)?.max(1));
    }
    let mut cells = m.filled(count, all[1], true)?;
    if let Value::Store(_) = all[2] {
        spread(m, all[2], &strides, &mut cells)?;
    }
    m.allocate(Kind::Array(strides.into(), m.count(all[0])?), cells).map(Value::Store)
}

/// It ends with the call that is under way.
pub fn local_array(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let array = array(m, all)?;
    m.local_arrays.push(m.pointer(array)?.0);
    Ok(array)
}

/// Puts values between braces into the cells of an array.
fn spread(m: &mut Machine<'_>, values: Value, strides: &[usize], cells: &mut [Value]) -> Done<()> {
    let mut at = 0;
    for item in m.items(values)? {
        let width = if let Value::Store(_) = item { strides[0] } else { 1 };
        let room = cells.get_mut(at..at + width).ok_or(Stop::Crash)?;
        match (item, room[0]) {
            (Value::Store(_), _) if strides.len() > 1 => spread(m, item, &strides[1..], room)?,
            (Value::Int(_), Value::Store(_)) => {}
            _ => room[0] = item,
        }
        at += width;
    }
    Ok(())
}

/// An object, and values between braces for its first fields.
pub fn fill_fields(m: &mut Machine<'_>, all: &[Value]) -> Done {
    for (at, &value) in all[1..].iter().enumerate() {
        let place = (m.pointer(all[0])?.0, at as i32, 0);
        if !matches!(m.load(place)?, Value::Store(store) if m.is_c_array(store)) {
            m.copy_in_c(value).and_then(|copy| m.save(place, copy))?;
        }
    }
    Ok(all[0])
}

/// The addresses of two values.
pub fn swap(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (one, other) = (m.pointer(nth(all, 0)?)?, m.pointer(nth(all, 1)?)?);
    let (first, second) = (m.load(one)?, m.load(other)?);
    m.save(one, second).and(m.save(other, first)).and(Ok(Value::None))
}

/// With a second argument, a pointer stands for the row that it points into.
pub fn size_of(m: &mut Machine<'_>, all: &[Value]) -> Done {
    Ok(Value::Int(match all[0] {
        Value::Pointer(store, _, level @ 1..) if all.len() > 1 => {
            m.stride(store, level - 1) * cell_bytes(m, store)
        }
        value => bytes(m, value, 0),
    } as i64))
}

fn bytes(m: &Machine<'_>, value: Value, depth: usize) -> usize {
    match value {
        Value::Store(store) if m.is_c_array(store) => {
            m.stores[store as usize].cells.len() * cell_bytes(m, store)
        }
        Value::Store(store)
            if depth < 4 && matches!(m.stores[store as usize].kind, Kind::Object(_)) =>
        {
            m.stores[store as usize].cells.iter().map(|&field| bytes(m, field, depth + 1)).sum()
        }
        Value::Store(_) => 3 * POINTER_BYTES,
        Value::Pointer(..) => POINTER_BYTES,
        _ => INT_BYTES,
    }
}

/// A number, or a struct with all that is in it, after `memset`.
fn set_all(m: &mut Machine<'_>, item: Value, value: Value, depth: usize) -> Value {
    let (Value::Store(store), ..4) = (item, depth) else { return value };
    let cells = std::mem::take(&mut m.stores[store as usize].cells);
    let cells = cells.into_iter().map(|cell| set_all(m, cell, value, depth + 1)).collect();
    m.stores[store as usize].cells = cells;
    item
}

fn cell_bytes(m: &Machine<'_>, store: u32) -> usize {
    match m.stores[store as usize].kind {
        Kind::Array(_, bytes) => bytes.max(1),
        _ => INT_BYTES,
    }
}

fn heap(m: &mut Machine<'_>, bytes: usize, value: Value) -> Done {
    let cells = m.filled(bytes.div_ceil(INT_BYTES), value, false)?;
    Ok(Value::Pointer(m.allocate(Kind::List, cells)?, 0, 0))
}

pub fn resize(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (length, item) = (m.count(nth(all, 1)?)?, nth(all, 2).unwrap_or(m.store(all[0])?.blank));
    let lacking = length.saturating_sub(cells(m, all)?.len());
    let more =
        m.filled(lacking, if let Value::Unset = item { Value::Int(0) } else { item }, true)?;
    m.reserve(lacking)?;
    let cells = cells(m, all)?;
    cells.truncate(length);
    cells.extend(more);
    Ok(Value::None)
}

/// A store, and a cell in it.
type Start = (u32, usize);

fn start(m: &Machine<'_>, pointer: Value) -> Done<Start> {
    let (store, at, _) = m.pointer(pointer)?;
    Ok((store, usize::try_from(at).or(Err(Stop::Crash))?))
}

fn between(m: &Machine<'_>, all: &[Value]) -> Done<(Start, usize)> {
    let (first, last) = (start(m, nth(all, 0)?)?, start(m, nth(all, 1)?)?);
    Ok((first, last.1.checked_sub(first.1).ok_or(Stop::Crash)?))
}

/// Where some bytes start, and how many cells they are.
fn in_bytes(m: &Machine<'_>, pointer: Value, count: Value) -> Done<(Start, usize)> {
    let (store, at) = start(m, pointer)?;
    let each = match m.stores[store as usize].cells.get(at) {
        // This is `&array`.
        Some(&Value::Store(array)) if m.is_c_array(array) => {
            return in_bytes(m, Value::Store(array), count);
        }
        Some(&cell @ (Value::Store(_) | Value::Pointer(..))) => bytes(m, cell, 0).max(1),
        _ => cell_bytes(m, store),
    };
    Ok(((store, at), m.count(count)?.div_ceil(each)))
}

fn read(m: &mut Machine<'_>, (store, at): Start, count: usize) -> Done<Vec<Value>> {
    let cells = m.stores[store as usize].cells.get(at..at.saturating_add(count));
    let items = cells.ok_or(Stop::Crash)?.to_vec();
    m.spend(count / 16).and(Ok(items))
}

fn write(m: &mut Machine<'_>, (store, at): Start, mut items: Vec<Value>) -> Done {
    for item in items.iter_mut().filter(|item| matches!(item, Value::Store(_))) {
        *item = m.deep_copy(*item)?;
    }
    let room = m.stores[store as usize].cells.get_mut(at..at + items.len());
    room.ok_or(Stop::Crash)?.copy_from_slice(&items);
    m.spend(items.len() / 16).and(Ok(Value::None))
}

/// An address, and the value for it if it has none yet.
pub fn set_once(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let place = m.pointer(all[0])?;
    if let Value::Unset = m.load(place)? {
        m.save(place, all[1])?;
    }
    Ok(all[0])
}
