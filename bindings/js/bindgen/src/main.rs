//! Writes the JavaScript that calls a WebAssembly module: `bindgen MODULE.wasm FOLDER`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("wasm").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).reset_state_function(true);
    Ok(bindgen.generate(folder)?)
}
