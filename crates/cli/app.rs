//! `whodunit app`: the web app as a static site.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_messages::message;
use whodunit_web::{Hosting, Site};

use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub(crate) struct App {
    /// The folder to write to. It is created if it is missing, and an earlier version in it is upgraded
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl App {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let folder = self.out.display().to_string();
        if has_another_site(&self.out) {
            return Err(Failure::new(message!("cli-folder-has-another-site", folder)));
        }
        let site = Site::new(Hosting::Static);
        for path in site.paths() {
            let file = site.file(&path).expect("the site has each file that it lists");
            let target = self.out.join(path);
            let written = target
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&target, file.bytes));
            written.map_err(|error| output::unwritable(&target, &error))?;
        }
        output::print_note("", message!("cli-app-written", folder));
        Ok(ExitCode::SUCCESS)
    }
}

fn has_another_site(folder: &Path) -> bool {
    let page = fs::read(folder.join("index.html"));
    page.is_ok_and(|page| !String::from_utf8_lossy(&page).contains("<title>Whodunit</title>"))
}
