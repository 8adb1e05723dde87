//! Packages, and what a file imports from them.

use super::checker::Checker;
use super::errors::{error, error_about};
use crate::languages::java::types::{ClassId, Type};
use crate::machine::{Cause, Outcome, Stop, refuse};
use crate::ordering::Order as _;
use crate::problem::JavaError;
use crate::syntax::Node;
use indexmap::IndexSet;

/// Where we look for a class that is not imported, in this order.
const USUAL_PACKAGES: [&str; 11] = [
    "java.util",
    "java.io",
    "java.math",
    "java.util.stream",
    "java.util.function",
    "java.util.concurrent.atomic",
    "java.util.regex",
    "java.text",
    "java.nio.charset",
    "java.util.concurrent",
    "java.awt",
];

/// The JDK's packages begin with one of these, or with `java` and one of the next.
const ROOTS: [&str; 5] = ["javax", "jdk", "sun", "com.sun", "org.w3c"];
#[rustfmt::skip]
const UNDER_JAVA: [&str; 14] = [
    "applet", "awt", "beans", "io", "lang", "math", "net", "nio", "rmi", "security", "sql", "text",
    "time", "util",
];

/// Whether the JDK may have a package of this name, of which we know nothing.
fn may_be_unlisted(package: &str) -> bool {
    let is_under =
        |root: &str| package.strip_prefix(root).is_some_and(|rest| rest.starts_with('.'));
    let is_in_java = package
        .strip_prefix("java.")
        .is_some_and(|rest| UNDER_JAVA.contains(&rest.split('.').next().unwrap_or(rest)));
    let is_named_like_one = !package.contains(char::is_uppercase);
    is_named_like_one && (is_in_java || ROOTS.into_iter().chain(["org.xml"]).any(is_under))
}

/// The names of a path such as `java.util.List`.
pub(super) fn segments(path: Node) -> Vec<Node> {
    path.all().filter(|part| part.is(["identifier", "type_identifier"])).collect()
}

fn joined(names: &[Node]) -> String {
    names.iter().map(|name| name.text()).collect::<Vec<_>>().join(".")
}

impl<'t> Checker<'t> {
    /// It is unknown where we have only its name.
    pub fn class_in_package(&self, package: &str, name: Node) -> Option<Type> {
        match self.facts.types.jdk.classes.get_key_value(name.text()) {
            Some((known, class)) if class.package == package => Some(Type::library(known, [])),
            // An editor offers it beside `java.util.List`.
            _ if (package, name.text()) == ("java.awt", "List") => {
                Some(Type::library("awt.List", []))
            }
            _ if self.is_named_in(package, name.text()) => Some(Type::Unknown),
            _ if package == self.own_package() && !package.is_empty() => self
                .facts
                .types
                .class(ClassId::FILE)
                .nested
                .get(name.text())
                .copied()
                .map(Type::plain),
            _ => None,
        }
    }

    fn own_package(&self) -> String {
        let declaration =
            self.facts.node(0).children().next().filter(|first| first.is("package_declaration"));
        joined(&declaration.map(segments).unwrap_or_default())
    }

    fn is_named_in(&self, package: &str, name: &str) -> bool {
        match self.facts.types.jdk.packages.get(package) {
            Some(names) => names.contains(&name),
            None => may_be_unlisted(package) && name.starts_with(char::is_uppercase),
        }
    }

    fn usual_package_of(&self, name: &str) -> Option<&'static str> {
        let is_typed = self.facts.types.jdk.classes.contains_key(name);
        // A learner's own `Frame` or `Label` that is missing is not AWT's.
        let is_likely = |package: &&str| is_typed || *package != "java.awt";
        USUAL_PACKAGES.into_iter().filter(is_likely).find(|package| self.is_named_in(package, name))
    }

    pub fn import(&mut self, line: Node<'t>) -> Outcome<()> {
        let (path, takes_all) = (segments(line), line.has("asterisk"));
        let Some((last, before)) = path.split_last() else { return Ok(()) };
        let package =
            self.facts.types.jdk.packages.get_key_value(&*joined(&path)).map(|(name, _)| *name);
        match (line.has("static"), takes_all) {
            (false, true) if let Some(package) = package => {
                _ = self.imports.packages.insert(package)
            }
            (false, true) if may_be_unlisted(&joined(&path)) => {
                self.imports.has_unlisted_classes = true;
                return Err(refuse(line.text()));
            }
            (false, true) if joined(&path) == self.own_package() => {}
            (false, true) => {
                let outer = self.imported_class(line, &path)?;
                self.imports.has_unlisted_classes |= outer == Type::Unknown;
                self.imports.outer_classes.extend(outer.class());
            }
            (false, false) => self.import_class(line, *last, &path)?,
            (true, true) => self.import_static(line, &path, None)?,
            (true, false) => self.import_static(line, before, Some(*last))?,
        }
        Ok(())
    }

    /// `import java.util.List; import java.awt.List;` is an error, and so is `class List` after
    /// them.
    fn import_class(&mut self, line: Node, name: Node, path: &[Node]) -> Outcome<()> {
        let class = self.imported_class(line, path);
        // Its uses are then not called errors of their own.
        let class = class
            .inspect_err(|_| _ = self.imports.classes.insert(name.text().into(), Type::Unknown))?;
        let earlier = self.imports.classes.insert(name.text().into(), class.clone());
        let declared =
            self.facts.types.class(ClassId::FILE).nested.get(name.text()).copied().map(Type::plain);
        if earlier.into_iter().chain(declared).any(|other| other != class) {
            let words = format!("{} is already defined in this compilation unit", name.text());
            return Err(error(name, Cause::Redeclared, &words));
        }
        Ok(())
    }

    fn import_static(&mut self, line: Node, path: &[Node], member: Option<Node>) -> Outcome<()> {
        let owner = self.imported_class(line, path)?;
        let Some(class) = owner.class().filter(|_| !self.facts.types.has_unlisted_members(&owner))
        else {
            self.imports.has_unlisted_members = true;
            return Err(refuse(line.text()));
        };
        self.imports
            .statics
            .entry(member.map_or("*", Node::text).into())
            .or_default()
            .insert(class);
        let (Some(member), ClassId::Library(_)) = (member, class) else { return Ok(()) };
        let types = &self.facts.types;
        let is_there =
            types.field(&owner, member.text()).is_some_and(|field| field.modifiers.is_static)
                || types
                    .methods(&owner, member.text())
                    .iter()
                    .any(|found| found.method.modifiers.is_static)
                || types.class(class).nested.contains_key(member.text());
        if is_there { Ok(()) } else { Err(self.no_member(member, &owner, "static")) }
    }

    fn imported_class(&mut self, line: Node, path: &[Node]) -> Outcome<Type> {
        let first_class = (1..path.len())
            .find_map(|at| Some((at, self.class_in_package(&joined(&path[..at]), path[at])?)));
        let Some((at, class)) = first_class else { return Err(self.no_such_import(line, path)) };
        if class == Type::Unknown
            && !self.facts.types.jdk.packages.contains_key(&*joined(&path[..at]))
        {
            self.report(refuse(line.text()).on(line.line()));
        }
        path[at + 1..].iter().try_fold(class, |outer, name| self.member_class(&outer, *name))
    }

    /// `import java.math;` wants `.*`, and `import java.util.BigInteger;` wants `java.math`.
    fn no_such_import(&self, line: Node, path: &[Node]) -> Box<Stop> {
        let (written, packages) = (joined(path), &self.facts.types.jdk.packages);
        let (package, last) = written.rsplit_once('.').unwrap_or(("", &written));
        let meant_package =
            USUAL_PACKAGES.into_iter().find(|known| known.eq_ignore_ascii_case(&written));
        let instead = match (meant_package, self.usual_package_of(last)) {
            (Some(package), _) => Some(format!("import {package}.*;")),
            (_, Some(package)) => Some(format!("import {package}.{last};")),
            _ => None,
        };
        let words = match line.has("asterisk") {
            true => format!("package {written} does not exist"),
            false if packages.contains_key(package) || package == "java" => {
                format!("cannot find symbol: class {last}, location: package {package}")
            }
            false => format!("package {package} does not exist"),
        };
        error_about(line, &written, Cause::Java(JavaError::NoSuchImport { instead }), &words)
    }

    /// The classes from which a member of this name may be imported.
    pub fn static_imports(&self, name: &str) -> IndexSet<ClassId> {
        [name, "*"]
            .iter()
            .filter_map(|key| self.imports.statics.get(*key))
            .flatten()
            .copied()
            .collect()
    }

    /// `List` is ambiguous beside both `import java.util.*;` and `import java.awt.*;`.
    pub fn imported_type(&mut self, name: Node) -> Outcome<Option<Type>> {
        if let Some(class) = self.imports.classes.get(name.text()) {
            return Ok(Some(class.clone()));
        }
        let mut packages: Vec<_> =
            self.imports.packages.iter().copied().chain(["java.lang"]).collect();
        packages.retain(|package| self.is_named_in(package, name.text()));
        packages.order();
        packages.dedup();
        let mut outers =
            self.imports.outer_classes.iter().copied().chain(self.static_imports(name.text()));
        match packages[..] {
            [] => {
                Ok(outers.find_map(|outer| self.nested_class(outer, name.text())).map(Type::plain))
            }
            [package] => Ok(self.class_in_package(package, name)),
            _ => Err(error(
                name,
                Cause::AmbiguousName,
                &format!("reference to {} is ambiguous", name.text()),
            )),
        }
    }

    /// `Scanner` with no import is an error, but one after which we still know what was meant.
    pub fn unimported_type(&mut self, name: Node) -> Option<Type> {
        let (path, class) = match self.usual_package_of(name.text()) {
            Some(package) => (package, self.class_in_package(package, name)?),
            None if name.text() == "Entry" => ("java.util.Map", Type::library("Map.Entry", [])),
            None => return None,
        };
        let cure = format!("import {path}.{};", name.text());
        let words = format!("cannot find symbol: class {}", name.text());
        self.report(error(name, Cause::MissingImport { cure }, &words));
        self.imports.classes.insert(name.text().into(), class.clone());
        Some(class)
    }
}
