//! Two steps of the package's build.
//!
//! - `tools bindgen MODULE.wasm FOLDER` writes the module with the JavaScript that calls it. The
//!   lock file keeps wasm-bindgen here in the version that the module was built with.
//! - `tools deflate FILE OUTPUT` compresses as tightly as the format allows.

use std::error::Error;
use std::fs::File;
use std::num::NonZeroU64;
use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind};
use wasm_bindgen_cli_support::Bindgen;

type Result = std::result::Result<(), Box<dyn Error>>;

/// Parts of the names of the standard library's functions that panic.
const PANICS: [&str; 6] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

fn main() -> Result {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [step, module, folder] if step == "bindgen" => bindgen(module, folder),
        [step, file, output] if step == "deflate" => deflate(file, output),
        _ => Err("usage: tools bindgen MODULE.wasm FOLDER | deflate FILE OUTPUT".into()),
    }
}

fn bindgen(module: &str, folder: &str) -> Result {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("wasm").web(true)?.typescript(true);
    let mut output =
        bindgen.omit_default_module_path(true).reset_state_function(true).generate_output()?;
    trap_at_once(output.wasm_mut());
    erase_panic_locations(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// In WebAssembly a panic words a message that nobody sees, and then traps. If it traps at once,
/// the optimiser can drop the message at every place that could panic.
fn trap_at_once(module: &mut walrus::Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let is_panic = name.starts_with("core") && PANICS.iter().any(|part| name.contains(part));
        if is_panic && let walrus::FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Nothing reads where a panic happened any more. Those places take room, and their paths would
/// show the folders of whoever built the package.
fn erase_panic_locations(module: &mut walrus::Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind
        else {
            continue;
        };
        let bytes = &mut segment.value;
        let locations: Vec<_> = (0..bytes.len())
            .step_by(4)
            .filter_map(|at| Some([at..at + 16, path_of_location(bytes, base as usize, at)?]))
            .collect();
        locations.into_iter().flatten().for_each(|range| bytes[range].fill(0));
    }
}

/// A location is four numbers: the address and length of a source file's path, a line and a column.
/// If one stands at `at`, in bytes that are loaded at `base`, this gives where its path is.
fn path_of_location(bytes: &[u8], base: usize, at: usize) -> Option<Range<usize>> {
    let (numbers, _) = bytes.get(at..at + 16)?.as_chunks();
    let [address, len, line, column] =
        [0, 1, 2, 3].map(|it| u32::from_le_bytes(numbers[it]) as usize);
    let start = address.checked_sub(base)?;
    let path = bytes.get(start..=start + len)?.strip_suffix(b".rs\0")?;
    let is_plausible = (1..100_000).contains(&line) && (1..1000).contains(&column);
    (is_plausible && !path.contains(&0)).then_some(start..start + len)
}

fn deflate(file: &str, output: &str) -> Result {
    // More rounds gain less than a thousandth each.
    let iteration_count = NonZeroU64::new(2).ok_or("no rounds")?;
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let (input, output) = (File::open(file)?, File::create(output)?);
    Ok(zopfli::compress(options, zopfli::Format::Deflate, input, output)?)
}
