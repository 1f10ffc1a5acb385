//! Runs Godot and judges its output, since it carries on after script errors and caught panics.
//!
//! Every error or warning fails the run, unless an earlier `EXPECT text` line announced it. One that was announced
//! and did not come fails it too.

use std::io::{BufRead, BufReader};
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::Cmd;

/// The ends of messages that come even in a project without the addon.
const ENGINE_NOISE: [&str; 5] = [
    // Debian's release template, whenever a container loses a child.
    "Signal: 'size_flags_changed', callable: ''.",
    "Signal: 'visibility_changed', callable: ''.",
    // The same template, when a connection that has carried an RPC closes.
    "Signal: 'tree_exited', callable: ''.",
    // Jolt, when frames run back to back on few cores.
    "Waiting for jobs to become available...",
    // A virtual display.
    "changing V-Sync mode is not supported by the graphics driver.",
];

/// Streams the output. The run must print a line that contains `last_words`.
pub fn run(command: Cmd, last_words: &str) -> Result<()> {
    let mut finished = false;
    execute(command, |line| {
        println!("{line}");
        finished |= line.contains(last_words);
    })?;
    ensure!(finished, "Godot stopped before it printed \"{last_words}\"");
    Ok(())
}

/// Shows the output only if the run fails.
pub fn run_quietly(command: Cmd) -> Result<()> {
    let mut output = String::new();
    execute(command, |line| output.extend([line, "\n"])).inspect_err(|_| print!("{output}"))
}

fn execute(command: Cmd, mut show: impl FnMut(&str)) -> Result<()> {
    eprintln!("$ {command}");
    let (reader, writer) = std::io::pipe()?;
    let mut child = Command::from(command).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    let mut judge = Judge::default();
    for line in BufReader::new(reader).split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if judge.is_news(line.trim_end()) {
            show(&line);
        }
    }
    let (status, faults) = (child.wait()?, judge.faults());
    ensure!(faults.is_empty(), "Godot reported:\n{}", faults.join("\n"));
    ensure!(status.success(), "Godot ended with {status}");
    Ok(())
}

#[derive(Default)]
struct Judge {
    expected: Vec<String>,
    unexpected: Vec<String>,
    in_expected_message: bool,
}

impl Judge {
    /// False for an announcement, and for the lines of the message that it announced.
    fn is_news(&mut self, line: &str) -> bool {
        if let Some(text) = line.strip_prefix("EXPECT ") {
            self.expected.push(text.into());
            return false;
        }
        self.in_expected_message &= line.starts_with(' ');
        if ENGINE_NOISE.iter().any(|noise| line.ends_with(noise)) {
            self.in_expected_message = true;
        } else if ["ERROR:", "WARNING:", "panicked"].iter().any(|mark| line.contains(mark)) {
            let place = self.expected.iter().position(|text| line.contains(text));
            self.in_expected_message = place.map(|place| self.expected.remove(place)).is_some();
            self.unexpected.extend(place.is_none().then(|| line.into()));
        }
        !self.in_expected_message
    }

    fn faults(self) -> Vec<String> {
        let missing = self.expected.iter().map(|text| format!("nothing like \"{text}\", which a test expected"));
        self.unexpected.into_iter().chain(missing).collect()
    }
}

#[cfg(test)]
mod tests {
    fn count_faults(output: &str) -> usize {
        let mut judge = super::Judge::default();
        output.lines().for_each(|line| _ = judge.is_news(line));
        judge.faults().len()
    }

    #[test]
    fn a_message_must_be_announced_and_come_exactly_once() {
        assert_eq!(count_faults("ok\nSCRIPT ERROR: oops"), 1);
        assert_eq!(count_faults("EXPECT reach\nWARNING: bad reach"), 0);
        assert_eq!(count_faults("EXPECT reach\nWARNING: bad reach\nWARNING: bad reach"), 1);
        assert_eq!(count_faults("EXPECT reach\nok"), 1);
    }
}
