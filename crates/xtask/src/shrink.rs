//! Savings in the game's wasm that wasm-opt cannot make.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::{Context, Result, ensure};
use walrus::{ConstExpr, ElementItems, RefType};
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection};
use wasmparser::{
    CodeSectionReader, FunctionSectionReader, Import, ImportSectionReader, Parser, Payload, TypeRef,
};

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 5;
/// How much of its pull a function keeps with each one that is placed after it.
const FADING: f64 = 0.3;
/// A function of about so few runs gains little from any neighbour.
const SHORT: usize = 30;
/// The glue names none of these, once `glue.rs` has been over it.
const UNUSED_EXPORTS: [&str; 5] =
    ["__wbindgen_realloc", "__abort_handler", "__instance_terminated", "__data_end", "__heap_base"];

/// wasm-bindgen makes a trampoline for each kind of closure that js-sys could take, and exports
/// those in use. The others stay alive only because the two files share their table, as does the
/// waker of js-sys's executor, which the game never starts. Some exports are as unused.
pub fn drop_unused(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = walrus::Module::from_buffer(wasm)?;
    let is_trampoline = |id| {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        name.starts_with("wasm_bindgen::convert::closures::_::invoke")
            || name.starts_with("js_sys::futures::jspi::task_waker::")
    };
    for element in module.elements.iter_mut() {
        let ElementItems::Expressions(_, entries) = &mut element.items else { continue };
        for entry in entries {
            if matches!(*entry, ConstExpr::RefFunc(id) if is_trampoline(id)) {
                *entry = ConstExpr::RefNull(RefType::FUNCREF);
            }
        }
    }
    let exports = module.exports.iter().filter(|it| UNUSED_EXPORTS.contains(&&*it.name));
    for export in Vec::from_iter(exports.map(|it| it.id())) {
        module.exports.delete(export);
    }
    Ok(module.emit_wasm())
}

/// Puts functions that are alike side by side, where gzip finds what they share. The imports in
/// `listed` take its order, and their places in it as names.
pub fn order_for_gzip(wasm: &[u8], listed: &[String]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                imports = section.into_imports().collect::<Result<_, _>>()?;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    imports.retain(|import| matches!(import.ty, TypeRef::Func(_)));
    let order = chain_by_likeness(&bodies);
    let mut indices: Vec<u32> = (0..(imports.len() + order.len()) as u32).collect();
    for (new, &old) in (imports.len() as u32..).zip(&order) {
        indices[imports.len() + old] = new;
    }
    ensure!([0, imports.len()].contains(&listed.len()), "the glue and the wasm disagree");
    let mut numbered = Vec::new();
    for (new, name) in (0..).zip(listed) {
        let old = imports.iter().position(|import| import.name == name).context("a lost import")?;
        indices[old] = new;
        numbered.push(imports[old]);
    }
    let mut module = wasm_encoder::Module::new();
    Reordering { order, indices, numbered }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Starts with the first, and always goes on to the one that is most like the last few.
fn chain_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs = vec![Vec::new(); bodies.len()];
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
                runs[index].push(run);
            }
        }
    }
    let mut left: Vec<usize> = (0..bodies.len()).rev().collect();
    let (mut order, mut likeness) = (Vec::new(), vec![0.0; bodies.len()]);
    while let Some(place) = (0..left.len())
        .max_by(|&one, &other| f64::total_cmp(&likeness[left[one]], &likeness[left[other]]))
    {
        let last = left.remove(place);
        order.push(last);
        let mut shared = vec![0.0; bodies.len()];
        runs[last].iter().flat_map(|run| &holders[run]).for_each(|&other| shared[other] += 1.0);
        for &other in &left {
            let in_either = (runs[last].len() + runs[other].len() + 1) as f64 - shared[other];
            // A short function that lies within a long one is nearly free beside it.
            let contained = shared[other] / (runs[other].len() + SHORT) as f64;
            likeness[other] =
                likeness[other] * FADING + shared[other] / in_either + contained / 2.0;
        }
    }
    order
}

struct Reordering<'wasm> {
    /// The places that the module's own functions had, in their new order.
    order: Vec<usize>,
    /// The new index of every function, by its old one.
    indices: Vec<u32>,
    /// The imports in their new order, if they are to have numbers for names.
    numbered: Vec<Import<'wasm>>,
}

impl Reencode for Reordering<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        if self.numbered.is_empty() {
            return utils::parse_import_section(self, imports, section);
        }
        for (place, import) in self.numbered.clone().into_iter().enumerate() {
            imports.import(import.module, &place.to_string(), self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
