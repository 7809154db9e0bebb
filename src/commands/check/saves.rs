//! Noticing that a source, or one of its modules, was saved.
//!
//! Editors save in many ways, each with other events. So an event in a file's folder only makes us
//! look, and the files themselves say whether there was a save. Our own writes change none of them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use slide2048_engine::Cancel;

use super::single;
use crate::interrupt;

/// How often a wait asks whether it is still wanted.
const TICK: Duration = Duration::from_millis(50);
/// A save is complete once the files have stayed the same for so long.
const QUIET: Duration = Duration::from_millis(100);
/// A folder may send no events: one on a network, one of Windows in WSL, or one that was replaced.
const LOOK_ANYWAY: Duration = Duration::from_secs(2);

/// The source and its modules at one moment.
#[derive(PartialEq)]
struct Snapshot {
    /// Each path with its bytes, the source first. There are none if that cannot be read.
    contents: Vec<(PathBuf, Vec<u8>)>,
    /// When the source and each module was written.
    times: Vec<Option<SystemTime>>,
}

impl Snapshot {
    fn of(file: &Path) -> Self {
        let mut contents = Vec::new();
        if let Some(source) = single::read(file) {
            contents.push((file.to_owned(), source.saved));
            let modules = source.modules.into_iter();
            contents.extend(modules.map(|one| (file.with_file_name(one.path), one.text.into())));
        }
        let modules = contents.iter().skip(1).map(|(path, _)| path.as_path());
        let time = |path| fs::metadata(path).and_then(|data| data.modified()).ok();
        Self { times: [file].into_iter().chain(modules).map(time).collect(), contents }
    }
}

/// The saves of one source.
pub struct Saves<'a> {
    file: &'a Path,
    /// What the current check, or else the last one, started from.
    checked: Snapshot,
    /// Whether the files were written during that check, so that it may have read half a save.
    is_outdated: bool,
    folders: Folders,
    looked: Instant,
}

impl<'a> Saves<'a> {
    pub fn of(file: &'a Path) -> Self {
        let (checked, folders, looked) = (Snapshot::of(file), Folders::new(), Instant::now());
        let mut saves = Self { file, checked, is_outdated: false, folders, looked };
        saves.watch();
        saves
    }

    /// Runs a check, with a handle that a save or Ctrl-C cancels.
    pub fn during<T>(&mut self, check: impl FnOnce(&Cancel) -> T) -> T {
        let (cancel, saves) = (&Cancel::new(), &mut *self);
        let result = thread::scope(|scope| {
            let (_while_it_runs, end) = mpsc::channel::<()>();
            scope.spawn(move || {
                while end.try_recv() == Err(TryRecvError::Empty) && !cancel.is_cancelled() {
                    if interrupt::has_come() || saves.is_time_to_look() && saves.have_changed() {
                        cancel.cancel();
                    }
                }
            });
            check(cancel)
        });
        self.is_outdated = cancel.is_cancelled() || self.have_changed();
        result
    }

    /// Whether the files were written during the last check.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Waits until there is something new to check, or Ctrl-C has come.
    pub fn wait(&mut self) {
        let mut seen = self.is_outdated.then(|| Snapshot::of(self.file));
        while !interrupt::has_come() {
            let Some(before) = seen.take() else {
                seen = self.is_time_to_look().then(|| Snapshot::of(self.file));
                continue;
            };
            thread::sleep(QUIET);
            let now = Snapshot::of(self.file);
            if now != before {
                seen = Some(now);
            } else if self.is_new(&now) {
                (self.checked, self.is_outdated) = (now, false);
                return self.watch();
            }
        }
    }

    /// A file that is missing or empty is taken for one in the middle of a save.
    fn is_new(&self, now: &Snapshot) -> bool {
        let has_text = match now.contents.first() {
            Some((_, bytes)) => !bytes.is_empty(),
            // The check says why it cannot be read.
            None => now.times[0].is_some(),
        };
        has_text && (self.is_outdated || now.contents != self.checked.contents)
    }

    fn have_changed(&self) -> bool {
        Snapshot::of(self.file) != self.checked
    }

    /// Waits for a [`TICK`], so that a busy folder does not keep us busy.
    fn is_time_to_look(&mut self) -> bool {
        thread::sleep(TICK);
        let is_time = self.folders.news.try_recv().is_ok() || self.looked.elapsed() >= LOOK_ANYWAY;
        if is_time {
            self.looked = Instant::now();
        }
        is_time
    }

    fn watch(&mut self) {
        let modules = self.checked.contents.iter().skip(1).map(|(path, _)| path.as_path());
        [self.file].into_iter().chain(modules).for_each(|file| self.folders.add_those_of(file));
    }
}

/// Events in some folders. A watch on a file itself would end when an editor replaces the file.
struct Folders {
    /// Without one, or where it fails, [`LOOK_ANYWAY`] finds each save a little later.
    watcher: Option<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    news: Receiver<()>,
}

impl Folders {
    fn new() -> Self {
        let (sender, news) = mpsc::sync_channel(1);
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Linux tells of each opening, and so of each of our own looks.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.try_send(());
            }
        });
        Self { watcher: watcher.ok(), watched: BTreeSet::new(), news }
    }

    /// That of the file, and for a link also that of the file that it leads to.
    fn add_those_of(&mut self, file: &Path) {
        let Some(watcher) = &mut self.watcher else { return };
        for file in [std::path::absolute(file), file.canonicalize()].into_iter().flatten() {
            let Some(folder) = file.parent().and_then(|it| it.canonicalize().ok()) else {
                continue;
            };
            if self.watched.insert(folder.clone()) {
                let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_other_text_is_worth_a_new_check() {
        let folder = tempfile::tempdir().unwrap();
        let file = &folder.path().join("a.py");
        fs::write(file, "1").unwrap();
        let saves = Saves::of(file);
        for (text, is_new) in [("1", false), ("", false), ("2", true)] {
            fs::remove_file(file).unwrap();
            assert!(!saves.is_new(&Snapshot::of(file)));
            fs::write(file, text).unwrap();
            assert_eq!(saves.is_new(&Snapshot::of(file)), is_new, "{text:?}");
        }
    }

    /// The tests of the command would pass without any event, only more slowly.
    #[test]
    fn a_write_is_news_also_behind_a_link() {
        let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (link, file) = (here.path().join("a.py"), there.path().join("a.py"));
        fs::write(&file, "1").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&file, &link).unwrap();
        let mut folders = Folders::new();
        folders.add_those_of(if cfg!(unix) { &link } else { &file });
        fs::write(&file, "2").unwrap();
        assert_eq!(folders.news.recv(), Ok(()));
    }
}
