//! No Rust source file imports itself by way of others. The compiler allows such a cycle within a
//! crate, but then none of its files can be understood alone.

#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The files that each file imports.
type Graph = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

#[test]
fn no_import_runs_in_a_circle() {
    let crates = fs::read_dir("crates").unwrap().map(|entry| entry.unwrap().path().join("src"));
    let roots = crates.chain(["src".into(), "crates/coach/src/bin/lab".into()]);
    let mut graph = Graph::new();
    for root in roots.filter(|root| root.is_dir()) {
        for file in sources(&root) {
            let imports = imports(&root, &file, &fs::read_to_string(&file).unwrap());
            graph.insert(file, imports);
        }
    }
    assert!(graph.len() > 200, "only {} files were found", graph.len());
    assert_eq!(in_cycles(&graph), Vec::<&PathBuf>::new());
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let source = "
        use crate::app::{model::Model, play::{self}};
        use super::keys::*;
        fn f() { crate::loading::g(); std::mem::drop(()); }
        mod tests { use crate::store::Store; }";
    let found = imports("src".as_ref(), "src/app/input/swipe.rs".as_ref(), source);
    let expected =
        ["src/app/input/keys.rs", "src/app/model.rs", "src/app/play/mod.rs", "src/loading.rs"];
    assert_eq!(found, expected.map(PathBuf::from).into());
}

#[test]
fn a_circle_of_three_is_found() {
    let edges = [("a", "b"), ("b", "c"), ("c", "a"), ("d", "a")];
    let graph = edges.map(|(from, to)| (from.into(), [to.into()].into())).into();
    assert_eq!(in_cycles(&graph), ["a", "b", "c"].map(Path::new));
}

/// The files from which a chain of imports leads back to themselves.
fn in_cycles(graph: &Graph) -> Vec<&PathBuf> {
    let reaches_itself = |start: &&PathBuf| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![*start]);
        while let Some(file) = waiting.pop() {
            waiting.extend(graph.get(file).into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        seen.contains(start)
    };
    graph.keys().filter(reaches_itself).collect()
}

/// The Rust files in a folder, without tests and without the binaries that are crates of their own.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !["tests", "bin"].contains(&path.file_stem().unwrap().to_str().unwrap()))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
        .collect()
}

fn imports(root: &Path, file: &Path, source: &str) -> BTreeSet<PathBuf> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(source).unwrap());
    let files = paths.0.iter().filter_map(|path| resolve(root, file, path));
    files.filter(|imported| imported != file).collect()
}

/// The file of the innermost module that `path` names. `None` if it is in another crate.
fn resolve(root: &Path, file: &Path, path: &[String]) -> Option<PathBuf> {
    let is_folder = ["mod.rs", "lib.rs", "main.rs"].iter().any(|name| file.ends_with(name));
    let mut module = if is_folder { file.parent()?.to_owned() } else { file.with_extension("") };
    let mut found = None;
    for name in path {
        module = match name.as_str() {
            "crate" => root.to_owned(),
            "super" => module.parent()?.to_owned(),
            "self" => module,
            name => module.join(name),
        };
        let own_files = ["mod.rs", "lib.rs", "main.rs"].map(|name| module.join(name));
        match own_files.into_iter().chain([module.with_extension("rs")]).find(|it| it.is_file()) {
            Some(file) => found = Some(file),
            None => break,
        }
    }
    found
}

/// Every path of several names in a file.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(prefix, it)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}
