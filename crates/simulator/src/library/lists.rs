//! What all languages do with lists, maps and texts.

use std::cmp::Ordering;
use std::ops::Range;

use super::{nth, truth};
use crate::machine::{Done, Machine, Stop};
use crate::memory::{Kind, Value};
use crate::operators::Operator;

/// The cells of the first argument, which is about to be changed.
pub fn cells<'a>(m: &'a mut Machine<'_>, all: &[Value]) -> Done<&'a mut Vec<Value>> {
    let length = m.store(nth(all, 0)?)?.cells.len();
    m.spend(length / 64)?;
    Ok(&mut m.store(all[0])?.cells)
}

pub fn length(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let list = nth(all, 0)?;
    let length = match m.str(list) {
        Ok(text) => text.len(),
        Err(_) => match m.store(list)? {
            crate::memory::Store { kind: Kind::Map(places), .. } => places.len(),
            store => store.cells.len(),
        },
    };
    Ok(Value::Int(length as i64))
}

pub fn is_empty(m: &mut Machine<'_>, all: &[Value]) -> Done {
    truth(matches!(length(m, all)?, Value::Int(0)))
}

pub fn letter(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let letter = *m.str(nth(all, 0)?)?.as_bytes().get(m.count(nth(all, 1)?)?).ok_or(Stop::Crash)?;
    if m.is_python || m.is_javascript {
        m.text(char::from(letter))
    } else {
        Ok(Value::Int(letter.into()))
    }
}

/// Puts the last argument at a position, or into a set.
pub fn insert(m: &mut Machine<'_>, all: &[Value], position: usize) -> Done {
    let item = m.copy_in_c(nth(all, all.len().max(2) - 1)?)?;
    if m.is_map(all[0]) {
        let is_new = m.entry(all[0], item, None)?.is_none();
        return m.entry(all[0], item, Some(item)).and(truth(is_new));
    }
    m.reserve(1)?;
    let cells = cells(m, all)?;
    cells.insert(position.min(cells.len()), item);
    Ok(Value::None)
}

pub fn push(m: &mut Machine<'_>, all: &[Value]) -> Done {
    insert(m, all, usize::MAX)
}

pub fn push_front(m: &mut Machine<'_>, all: &[Value]) -> Done {
    insert(m, all, 0)
}

pub fn extend(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let items = m.items(nth(all, 1)?)?;
    items.into_iter().try_for_each(|item| push(m, &[all[0], item]).map(drop)).and(Ok(Value::None))
}

/// A position below 0 counts from the end.
pub fn take(m: &mut Machine<'_>, all: &[Value], position: i64, removes: bool) -> Done {
    let cells = cells(m, all)?;
    let at = if position < 0 { position + cells.len() as i64 } else { position } as usize;
    let item = nth(cells, at)?;
    Ok(if removes { cells.remove(at) } else { item })
}

pub fn is_queue(m: &mut Machine<'_>, all: &[Value]) -> Done<bool> {
    Ok(m.store(nth(all, 0)?)?.kind == Kind::Queue)
}

pub fn clear(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let store = m.store(nth(all, 0)?)?;
    if let Kind::Map(places) = &mut store.kind {
        places.clear();
    }
    store.cells.clear();
    Ok(Value::None)
}

pub fn reverse(m: &mut Machine<'_>, all: &[Value]) -> Done {
    cells(m, all)?.reverse();
    Ok(if m.is_javascript { all[0] } else { Value::None })
}

/// A list of the same items.
pub fn copy(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let items = all.first().map_or(Ok(Vec::new()), |&list| m.items(list))?;
    m.list(items)
}

/// The same, with the same kind.
pub fn clone(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let Ok(store) = m.store(nth(all, 0)?).cloned() else { return Ok(all[0]) };
    m.allocate(store.kind, store.cells).map(Value::Store)
}

/// Keys and values take turns.
pub fn new_map(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let map = Value::Store(m.allocate(Kind::Map(Default::default()), Vec::new())?);
    all.chunks_exact(2).try_for_each(|pair| put(m, &[map, pair[0], pair[1]]).map(drop)).and(Ok(map))
}

pub fn new_set(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let set = new_map(m, &[])?;
    all.first().map_or(Ok(set), |&items| extend(m, &[set, items]).and(Ok(set)))
}

/// Sets an item of a list or of a map.
pub fn put(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (list, key, value) = (nth(all, 0)?, nth(all, 1)?, nth(all, 2)?);
    let at =
        if m.is_map(list) { m.entry(list, key, Some(value))?.unwrap_or(0) } else { m.count(key)? };
    m.save((m.pointer(list)?.0, at as i32, 0), value).and(Ok(Value::None))
}

/// An item of a list or of a map, or else the third argument.
pub fn get(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (list, key) = (nth(all, 0)?, nth(all, 1)?);
    let is_missing = m.is_map(list) && m.entry(list, key, None)?.is_none();
    if is_missing { Ok(nth(all, 2).unwrap_or(Value::None)) } else { m.item(list, key) }
}

pub fn position(m: &mut Machine<'_>, all: &[Value]) -> Done<Option<usize>> {
    let wanted = nth(all, 1)?;
    if m.is_map(all[0]) {
        return m.entry(all[0], wanted, None);
    }
    for (index, item) in m.items(all[0])?.into_iter().enumerate() {
        if m.is_equal(item, wanted)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

pub fn contains(m: &mut Machine<'_>, all: &[Value]) -> Done {
    truth(position(m, all)?.is_some())
}

pub fn remove(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let at = position(m, all)?.ok_or(Stop::Crash)?;
    match &mut m.store(all[0])?.kind {
        Kind::Map(places) => places.retain(|_, place| *place != at),
        _ => _ = cells(m, all)?.remove(at),
    }
    Ok(Value::None)
}

/// The largest or the smallest of several values, or of the items of one.
pub fn extreme(m: &mut Machine<'_>, all: &[Value], wanted: Ordering) -> Done {
    let items = match *all {
        [Value::Store(_)] if !m.is_javascript => m.items(all[0])?,
        _ if m.is_javascript => {
            let numbers = all.iter().map(|&one| m.float(one)).collect::<Done<Vec<_>>>()?;
            let none = if wanted == Ordering::Greater { f64::NEG_INFINITY } else { f64::INFINITY };
            let has_nan = numbers.iter().any(|number| number.is_nan());
            let numbers = if has_nan { vec![f64::NAN] } else { [numbers, vec![none]].concat() };
            numbers.into_iter().map(|number| crate::operators::number(m, number)).collect()
        }
        [_] => return Err(Stop::Crash),
        _ => all.to_vec(),
    };
    items.iter().skip(1).try_fold(nth(&items, 0)?, |best, &item| {
        Ok(if m.compare(item, best)?.ok_or(Stop::Crash)? == wanted { item } else { best })
    })
}

pub fn sum(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (items, start) = (m.items(nth(all, 0)?)?, nth(all, 1).unwrap_or(Value::Int(0)));
    items.into_iter().try_fold(start, |sum, item| m.operate(Operator::Add, sum, item))
}

/// Each item of a list, with what a function makes of it. JavaScript passes the index too.
pub fn applied(m: &mut Machine<'_>, list: Value, function: Value) -> Done<Vec<(Value, Value)>> {
    let items = m.items(list)?.into_iter().zip(0..);
    let apply = |(item, index)| match function {
        Value::None => Ok((item, item)),
        _ if m.is_javascript => Ok((item, m.call(function, vec![item, Value::Int(index), list])?)),
        _ => Ok((item, m.call(function, vec![item])?)),
    };
    items.map(apply).collect()
}

pub fn map(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let pairs = applied(m, nth(all, 0)?, nth(all, 1)?)?;
    m.list(pairs.into_iter().map(|(_, result)| result).collect())
}

pub fn filter(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let pairs = applied(m, nth(all, 0)?, nth(all, 1)?)?;
    let kept = pairs.into_iter().filter(|&(_, result)| m.is_true(result)).map(|(item, _)| item);
    m.list(kept.collect())
}

/// Whether any item, or what a function makes of it, is true or false as wanted.
pub fn any(m: &mut Machine<'_>, all: &[Value], wanted: bool) -> Done<bool> {
    let pairs = applied(m, nth(all, 0)?, nth(all, 1).unwrap_or(Value::None))?;
    Ok(pairs.into_iter().any(|(_, result)| m.is_true(result) == wanted))
}

pub fn sort(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let mut keyed = Vec::new();
    for item in m.items(nth(all, 0)?)? {
        let mut key = Vec::new();
        m.spell(item, &mut key, 0)?;
        keyed.push((key, item));
    }
    keyed.sort_by(|one, other| one.0.cmp(&other.0));
    *cells(m, all)? = keyed.into_iter().map(|(_, item)| item).collect();
    Ok(all[0])
}

pub fn range(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (start, end, step) = match *all {
        [Value::Int(end)] => (0, end, 1),
        [Value::Int(start), Value::Int(end)] => (start, end, 1),
        [Value::Int(start), Value::Int(end), Value::Int(step)] if step != 0 => (start, end, step),
        _ => return Err(Stop::Crash),
    };
    let count =
        (i128::from(end) - i128::from(start) + i128::from(step - step.signum())) / i128::from(step);
    let mut items = m.filled(usize::try_from(count).unwrap_or(0), Value::None, false)?;
    items.iter_mut().zip(0..).for_each(|(item, index)| *item = Value::Int(start + index * step));
    m.list(items)
}

/// The positions between two ends that may be left out, or count from the end.
pub fn bounds(m: &Machine<'_>, length: usize, ends: &[Value]) -> Done<Range<usize>> {
    let end = |index, otherwise| match ends.get(index) {
        None | Some(Value::None) => Ok(otherwise),
        Some(&end) => m.int(end).map(|end| if end < 0 { end + length as i64 } else { end }),
    };
    let [start, end] =
        [end(0, 0)?, end(1, length as i64)?].map(|end| end.clamp(0, length as i64) as usize);
    Ok(start..end.max(start))
}

/// A list, two ends and a step, as in Python.
pub fn slice(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let (mut items, mut ends) = (m.items(nth(all, 0)?)?, all[1..].to_vec());
    let step = nth(all, 3).and_then(|step| m.int(step)).unwrap_or(1);
    if step < 0 {
        items.reverse();
        ends.iter_mut().for_each(|end| *end = m.int(*end).map_or(*end, |end| Value::Int(!end)));
    }
    let part =
        items[bounds(m, items.len(), &ends)?].iter().step_by(step.unsigned_abs().max(1) as usize);
    let part = m.list(part.copied().collect())?;
    if m.str(all[0]).is_ok() { join(m, part, String::new()) } else { Ok(part) }
}

pub fn split(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let text = m.str(nth(all, 0)?)?.to_owned();
    let words = match nth(all, 1).and_then(|separator| m.str(separator)) {
        Ok("") => return copy(m, all),
        Ok("\\s+" | "\\s" | " +") | Err(_) => Vec::from_iter(text.split_whitespace()),
        Ok("\\n" | "\\r?\\n") => text.split('\n').collect(),
        Ok(separator) => text.split(separator).collect(),
    };
    let words = words.into_iter().map(|word| m.text(word)).collect::<Done<_>>()?;
    m.list(words)
}

pub fn trim(m: &mut Machine<'_>, all: &[Value]) -> Done {
    m.text(m.str(nth(all, 0)?)?.trim().to_owned())
}

pub fn join(m: &mut Machine<'_>, list: Value, separator: String) -> Done {
    let words = m.items(list)?.into_iter().map(|item| m.shown(item)).collect::<Done<Vec<_>>>()?;
    m.reserve(words.len().saturating_mul(separator.len()) / 8)?;
    m.text(words.join(&separator))
}

/// The items of all the lists among the items.
pub fn flatten(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let flat = m.list(Vec::new())?;
    for &item in all {
        let add = if let Value::Store(_) = item { extend } else { push };
        add(m, &[flat, item])?;
    }
    Ok(flat)
}
