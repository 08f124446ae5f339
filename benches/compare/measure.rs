//! Runs programs in turn, and takes their time and memory.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub const MAZEC: &str = env!("CARGO_BIN_EXE_mazec");

const MILLIS_A_PROGRAM: f64 = 1500.0;
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 501;

pub struct Bench {
    folder: PathBuf,
}

pub struct Measured {
    /// The median.
    pub millis: f64,
    pub mebibytes: f64,
    pub output: Vec<u8>,
}

/// A program and its arguments.
pub type Invocation = Vec<OsString>;

#[macro_export]
#[doc(hidden)]
macro_rules! invocation {
    ($($word:expr),*) => { vec![$(std::ffi::OsString::from($word)),*] };
}

pub fn peer_source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(name)
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

impl Bench {
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare");
        fs::create_dir_all(&folder).unwrap();
        Self { folder }
    }

    /// A peer in C++.
    pub fn compiled(&self, name: &str, flags: &[&str]) -> PathBuf {
        let (source, program) = (peer_source(&format!("{name}.cpp")), self.path(name));
        let compiled =
            Command::new("g++").arg("-O2").args(flags).arg(source).arg("-o").arg(&program).status();
        assert!(compiled.expect("the benchmark needs g++").success());
        program
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn file(&self, name: &str, content: &impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(&format!("{}.maze", name.replace([' ', '%', ','], "-")));
        fs::write(&path, content).unwrap();
        // Otherwise the disk is still busy with it during the first runs.
        File::open(&path).unwrap().sync_all().unwrap();
        path
    }

    /// The programs take turns, so that a drift in the machine's speed falls on all alike. Each runs until it has had its time.
    pub fn compare<const N: usize>(&self, programs: &[Invocation; N]) -> [Measured; N] {
        let mut measured = programs.each_ref().map(|program| self.observe(program));
        let mut samples = [const { Vec::new() }; N];
        let rounds = measured
            .each_ref()
            .map(|first| ((MILLIS_A_PROGRAM / first.millis) as usize).clamp(FEWEST_RUNS, MOST_RUNS));
        let most = rounds.into_iter().max().unwrap();
        for round in 0..most {
            for ((program, samples), rounds) in programs.iter().zip(&mut samples).zip(rounds) {
                // A slow program's few runs are spread among a quick one's many.
                if samples.len() * most <= round * rounds {
                    let began = Instant::now();
                    Command::new(&program[0])
                        .args(&program[1..])
                        .stdout(Stdio::null())
                        .stderr(Stdio::null())
                        .status()
                        .unwrap();
                    samples.push(began.elapsed().as_secs_f64() * 1000.0);
                }
            }
        }
        for (measured, samples) in measured.iter_mut().zip(samples) {
            measured.millis = median(samples);
        }
        measured
    }

    /// A first run, for the output and the peak memory. A child of this large process would
    /// inherit its peak, so GNU time stands between.
    fn observe(&self, program: &Invocation) -> Measured {
        let (report, began) = (self.path("peak"), Instant::now());
        let run = Command::new("time").args(["-q", "-f", "%M", "-o"]).arg(&report).args(program).output();
        let run = run.expect("the benchmark needs GNU time");
        let is_diagnosis = run.status.code() == Some(1) && !run.stdout.is_empty();
        assert!(
            run.status.success() || is_diagnosis,
            "{program:?}: {}",
            String::from_utf8_lossy(&run.stderr)
        );
        let kibibytes: f64 = fs::read_to_string(report).unwrap().trim().parse().unwrap();
        Measured {
            millis: began.elapsed().as_secs_f64() * 1000.0,
            mebibytes: kibibytes / 1024.0,
            output: run.stdout,
        }
    }
}
