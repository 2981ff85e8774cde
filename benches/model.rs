//! The model on generated monorepos, each benchmark at three sizes a factor of ten apart.
//!
//! `cargo bench` measures, and `cargo test --bench model smallest` runs each once at its smallest size.

use std::cell::LazyCell;

use criterion::{BatchSize, Bencher, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use skillsim_conformance::subject::Model;
use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::layout::list_client_directory_names;
use skillsim_diagnostics::problems::find_problems;
use skillsim_model::{BehaviorMode, ClientModel, Event, FileSystem, LaunchOptions, Session, SessionEnvironment};
use skillsim_sim::filesystem::{CachedFs, FixtureContext, HOME, OsFs, REPOSITORY, TempFileSystem};
use skillsim_sim::generate::ScenarioStrategy;
use skillsim_sim::layout;
use skillsim_sim::monorepo::{MonorepoConfig, Shape};
use skillsim_sim::walk::IgnorePolicy;

const SEED: u64 = 0;
const SIZE_NAMES: [&str; 3] = ["smallest", "middle", "largest"];

/// A generated tree, and a client to start in it.
struct Tree {
    model: ClientModel,
    fs: Box<dyn FileSystem>,
    environment: SessionEnvironment,
    file_access: Event,
    _directory: Option<TempFileSystem>,
}

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Memory,
    Disk,
}

fn create_model() -> ClientModel {
    ClientModel::new("claude-code".parse().unwrap(), BehaviorMode::Actual)
}

impl Tree {
    fn new(shape: Shape, size: usize, storage: Storage) -> Self {
        let model = create_model();
        let config = MonorepoConfig::new(shape, size, SEED, &model).unwrap();
        let directory = (storage == Storage::Disk).then(|| TempFileSystem::new().unwrap());
        let context = directory.as_ref().map_or(FixtureContext::FIXED, |fixture| fixture.context().clone());
        let [cwd, home, system_root] = [REPOSITORY, HOME, "/"].map(|dir| context.to_host_path(dir));
        let (fs, contents): (Box<dyn FileSystem>, _) = match storage {
            Storage::Disk => (Box::new(OsFs), config.write(cwd.as_ref()).unwrap()),
            Storage::Memory => {
                let (memory, contents) = config.in_memory();
                (Box::new(memory), contents)
            }
        };
        let file_access = Event::Read { path: context.to_host_path(&contents.touch) };
        Self {
            model,
            fs,
            environment: SessionEnvironment { cwd, home, system_root, now: context.now },
            file_access,
            _directory: directory,
        }
    }

    fn start_session(&self) -> Session {
        Session::start_without_bodies(&self.model, &*self.fs, self.environment.clone(), LaunchOptions::default())
    }

    /// Times `event` on a session that has just started.
    fn time_first_event(&self, bencher: &mut Bencher, event: &Event) {
        let started = self.start_session();
        bencher.iter_batched_ref(
            || started.clone(),
            |session| session.handle_event(&*self.fs, event),
            BatchSize::LargeInput,
        );
    }
}

type Benchmark = (&'static str, fn(&mut Bencher, &Tree));

const START_UP: Benchmark = ("start-up", |bencher, tree| bencher.iter(|| tree.start_session()));

const FIRST_TOUCH: Benchmark = ("first-touch", |bencher, tree| tree.time_first_event(bencher, &tree.file_access));

const REPEATED_TOUCH: Benchmark = ("repeated-touch", |bencher, tree| {
    let mut session = tree.start_session();
    session.handle_event(&*tree.fs, &tree.file_access);
    bencher.iter(|| session.handle_event(&*tree.fs, &tree.file_access));
});

const RELOAD: Benchmark = ("reload", |bencher, tree| tree.time_first_event(bencher, &Event::Reload));

/// The first typed name of a session, which also builds the index of names.
const LOOKUP: Benchmark = ("lookup", |bencher, tree| {
    let turn = Event::Turn { text: "/no-such-skill".to_owned(), call: None, shell: None };
    bencher.iter_batched_ref(
        || tree.start_session(),
        |session| session.handle_event(&*tree.fs, &turn),
        BatchSize::LargeInput,
    );
});

/// Compaction rebuilds the whole listing, and does little else.
const LISTING: Benchmark = ("listing-under-budget", |bencher, tree| tree.time_first_event(bencher, &Event::Compact));

const SCAN: Benchmark = ("scan", |bencher, tree| {
    let (names, models) = (list_client_directory_names(), std::slice::from_ref(&tree.model));
    bencher.iter(|| {
        let (disk, layout) = (
            CachedFs::default(),
            layout::scan_layout(tree.environment.start_directory(), &names, models, IgnorePolicy::Enter),
        );
        find_problems(
            &[RepositoryAnalysis::new(&tree.model, &disk, &layout, &tree.environment, &LaunchOptions::default())],
            &disk,
            &names,
        )
    });
});

fn benchmark_trees(criterion: &mut Criterion) {
    let plan: [(Shape, Storage, &[Benchmark]); 7] = [
        (Shape::Packages, Storage::Disk, &[START_UP, FIRST_TOUCH, REPEATED_TOUCH, SCAN]),
        (Shape::Deep, Storage::Disk, &[FIRST_TOUCH, SCAN]),
        (Shape::Ignored, Storage::Disk, &[SCAN]),
        (Shape::Flat, Storage::Disk, &[START_UP, RELOAD]),
        (Shape::Links, Storage::Disk, &[START_UP, FIRST_TOUCH]),
        (Shape::Flat, Storage::Memory, &[START_UP, LOOKUP, LISTING]),
        (Shape::Paths, Storage::Memory, &[START_UP, FIRST_TOUCH, REPEATED_TOUCH]),
    ];
    for (shape, storage, benchmarks) in plan {
        let storage_name = if storage == Storage::Disk { "disk" } else { "memory" };
        let mut group = criterion.benchmark_group(format!("{}-{storage_name}", shape.as_str()));
        group.sampling_mode(SamplingMode::Flat).sample_size(20);
        for (size, size_name) in shape.usual_sizes().into_iter().zip(SIZE_NAMES) {
            // Only the trees that a filter leaves in are made.
            let tree = LazyCell::new(|| Tree::new(shape, size, storage));
            group.throughput(Throughput::Elements(size as u64));
            for (name, time) in benchmarks {
                group.bench_function(format!("{name}/{size_name}-{size}"), |bencher| time(bencher, &tree));
            }
        }
    }
}

/// The sessions of `skillsim fuzz --seed 0` on one thread: each is generated, run and observed as a client's is.
fn benchmark_sessions(criterion: &mut Criterion) {
    let model = Model(create_model());
    let sessions = ScenarioStrategy::from_client(model.0.target.client).unwrap();
    let run_session = |number| model.trace_plan(&sessions.generate_cases(SEED, number).next().unwrap().plan).len();
    let mut group = criterion.benchmark_group("sessions");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for (count, size_name) in [20, 200, 2_000].into_iter().zip(SIZE_NAMES) {
        group.throughput(Throughput::Elements(count));
        group.bench_function(format!("{size_name}-{count}"), |bencher| {
            bencher.iter(|| (0..count).map(run_session).sum::<usize>())
        });
    }
}

criterion_group!(benches, benchmark_trees, benchmark_sessions);
criterion_main!(benches);
