//! What a Fluent pattern asks for.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Every variable in `pattern`.
pub fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let of_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression } => of_expression(expression),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn of_expression<'a>(expression: &Expression<&'a str>) -> BTreeSet<&'a str> {
    match expression {
        Expression::Inline(inline) => of_inline(inline),
        Expression::Select { selector, variants } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).chain(of_inline(selector)).collect()
        }
    }
}

fn of_inline<'a>(inline: &InlineExpression<&'a str>) -> BTreeSet<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name]),
        InlineExpression::Placeable { expression } => of_expression(expression),
        _ => BTreeSet::new(),
    }
}

/// The argument that a `variable` names, and the form that it wants it in: `$rival-seat` is `rival` as a `seat`.
pub fn split(variable: &str) -> (&str, Option<&str>) {
    variable.split_once('-').map_or((variable, None), |(argument, form)| (argument, Some(form)))
}

/// Whether `pattern` has only text, variables and choices by a variable, which is all that the pages' scripts can word.
pub fn is_self_contained(pattern: &Pattern<&str>) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. }
        | PatternElement::Placeable {
            expression:
                Expression::Inline(InlineExpression::VariableReference { .. } | InlineExpression::StringLiteral { .. }),
        } => true,
        PatternElement::Placeable {
            expression: Expression::Select { selector: InlineExpression::VariableReference { .. }, variants },
        } => variants.iter().all(|variant| is_self_contained(&variant.value)),
        PatternElement::Placeable { .. } => false,
    })
}
