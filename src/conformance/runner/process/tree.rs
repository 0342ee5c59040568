//! An engine's process and those it starts, to be ended together.

use std::io;
use std::process::{Child, Command};

pub(super) struct ProcessTree {
    pub root: Child,
    has_ended: bool,
    /// Children from before the engine, which a shell may have left to us. They are not ours to end.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            inherited: orphans::adopt(),
            root: command.spawn()?,
            has_ended: false,
        })
    }

    /// Each step fails only if there is nothing left for it to end.
    pub fn end(&mut self) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.root), Signal::KILL);
        }
        #[cfg(windows)]
        if let Ok(None) = self.root.try_wait() {
            let id = self.root.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
        let _ = self.root.kill();
        let _ = self.root.wait();
        #[cfg(target_os = "linux")]
        orphans::end_all_but(&self.inherited);
    }
}

/// A process can leave its group, as a daemon does. Linux can hand such orphans to us.
#[cfg(target_os = "linux")]
mod orphans {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Gives the children that there are already.
    pub fn adopt() -> Vec<Pid> {
        let _ = set_child_subreaper(Some(getpid()));
        children()
    }

    /// Ending one orphan makes orphans of its children, so this goes on until none is left.
    pub fn end_all_but(inherited: &[Pid]) {
        loop {
            let mut ours = children();
            ours.retain(|&id| !inherited.contains(&id) && kill_process(id, Signal::KILL).is_ok());
            if ours.is_empty() {
                return;
            }
            for id in ours {
                let _ = waitpid(Some(id), WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        let child = |entry: std::fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // After the name, which is in brackets and may hold anything: the state, then the parent.
            let stat = String::from_utf8_lossy(&stat);
            let parent: u32 = stat.rsplit(')').next()?.split_whitespace().nth(1)?.parse().ok()?;
            (parent == std::process::id()).then_some(id)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
