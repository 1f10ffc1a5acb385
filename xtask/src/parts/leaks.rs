//! The C tests and examples under Valgrind. Any block that is left at exit is an error, even one that is still
//! reachable, since everything in a world is reachable from the library's table of worlds.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::Part;
use crate::support::c::{Language, Program, tests_and_examples};
use crate::support::native::{self, Linkage, Profile};
use crate::support::tools;

pub const PART: Part = Part { test: Some(test), ..Part::named("leaks") };

const FOUND_ERRORS: i32 = 99;

fn test(sh: &Shell, _args: &[String]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Valgrind needs Linux, so leaks are not looked for here.");
        return Ok(());
    }
    let valgrind = tools::conda_program(sh, "valgrind", &["valgrind"])?;
    let libraries = native::build(sh, Profile::Test)?;
    let under_valgrind = |source: &std::path::Path| {
        let program = Program::new(source, Language::C99).link(sh, &libraries, Linkage::Shared)?;
        let command =
            cmd!(sh, "{valgrind} --quiet --leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all");
        anyhow::Ok(command.arg(format!("--error-exitcode={FOUND_ERRORS}")).arg(program))
    };
    for source in tests_and_examples()? {
        under_valgrind(&source)?.ignore_stdout().run()?;
    }
    let leaky = under_valgrind("tests/c/leak/forgotten_world.c".as_ref())?.ignore_status().output()?;
    ensure!(leaky.status.code() == Some(FOUND_ERRORS), "Valgrind missed a world that was leaked on purpose");
    Ok(())
}
