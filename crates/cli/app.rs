//! `whodunit app`: the web app as a static site.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use whodunit_web::Hosting;

use crate::failure::Failure;
use crate::output::tell;

#[derive(clap::Args)]
pub(crate) struct App {
    /// The folder to write. The app's files in it are replaced, and any others stay
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl App {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        for path in whodunit_web::paths() {
            let Some(file) = whodunit_web::file(&path, Hosting::Static) else { continue };
            let target = self.out.join(&*path);
            let folder = target.parent().unwrap_or(&self.out);
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(&target, file.bytes))
                .map_err(|error| Failure::new(format!("{} cannot be written: {error}.", target.display())))?;
        }
        tell("", &format!("The app is in {}. Put that folder on any https host.", self.out.display()));
        Ok(ExitCode::SUCCESS)
    }
}
