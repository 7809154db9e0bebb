//! One set of names for what the five grammars call by many.

/// What a [`Part`](super::Part) is, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "most are named after their keywords")]
pub enum Form {
    File,
    /// A function, a method or a constructor.
    Function,
    /// A function that is written as a value.
    Lambda,
    Block,
    /// An `if`, or Python's `elif`.
    If,
    /// A loop of three clauses, as in C.
    For,
    /// A loop over the items of something.
    ForEach,
    While,
    DoWhile,
    Switch,
    /// Statements after a `case` or a `default`.
    Case,
    Return,
    Break,
    Continue,
    /// An expression that stands as a statement.
    Statement,
    Declaration,
    /// One name of a declaration, with its value.
    Declarator,
    /// `=`, `+=` and the like.
    Assign,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    /// `a ? b : c`.
    Ternary,
    Index,
    Call,
    Arguments,
    Member,
    /// Items between brackets or braces.
    List,
    Parentheses,
    Name,
    Number,
    Text,
    True,
    False,
    Other,
}

pub(super) fn form(grammar: &str) -> Form {
    match grammar {
        "module" | "program" | "translation_unit" => Form::File,
        "function_definition" | "function_declaration" | "method_declaration" => Form::Function,
        "constructor_declaration" | "method_definition" => Form::Function,
        "lambda" | "lambda_expression" | "arrow_function" | "function_expression" => Form::Lambda,
        "block" | "compound_statement" | "statement_block" | "constructor_body" => Form::Block,
        "if_statement" | "elif_clause" => Form::If,
        "for_statement" => Form::For,
        "for_range_loop" | "enhanced_for_statement" | "for_in_statement" => Form::ForEach,
        "while_statement" => Form::While,
        "do_statement" => Form::DoWhile,
        "switch_statement" | "switch_expression" => Form::Switch,
        "case_statement" | "switch_block_statement_group" => Form::Case,
        "switch_case" | "switch_default" => Form::Case,
        "return_statement" => Form::Return,
        "break_statement" => Form::Break,
        "continue_statement" => Form::Continue,
        "expression_statement" => Form::Statement,
        "declaration" | "local_variable_declaration" | "field_declaration" => Form::Declaration,
        "lexical_declaration" | "variable_declaration" => Form::Declaration,
        "init_declarator" | "variable_declarator" => Form::Declarator,
        "assignment" | "augmented_assignment" | "named_expression" => Form::Assign,
        "assignment_expression" | "augmented_assignment_expression" => Form::Assign,
        "update_expression" => Form::Update,
        "binary_expression" | "binary_operator" => Form::Binary,
        "boolean_operator" | "comparison_operator" => Form::Binary,
        "unary_expression" | "unary_operator" | "not_operator" => Form::Unary,
        "pointer_expression" => Form::Unary,
        "conditional_expression" | "ternary_expression" => Form::Ternary,
        "subscript" | "subscript_expression" | "array_access" => Form::Index,
        "call" | "call_expression" | "method_invocation" => Form::Call,
        "argument_list" | "arguments" => Form::Arguments,
        "attribute" | "field_expression" | "field_access" | "member_expression" => Form::Member,
        "list" | "tuple" | "expression_list" | "array" => Form::List,
        "initializer_list" | "array_initializer" => Form::List,
        "pattern_list" | "tuple_pattern" | "list_pattern" | "array_pattern" => Form::List,
        "parenthesized_expression" | "condition_clause" => Form::Parentheses,
        "identifier" => Form::Name,
        "integer" | "float" | "number" | "number_literal" => Form::Number,
        "decimal_integer_literal" | "hex_integer_literal" => Form::Number,
        "decimal_floating_point_literal" => Form::Number,
        "string" | "string_literal" | "template_string" => Form::Text,
        "true" => Form::True,
        "false" => Form::False,
        _ => Form::Other,
    }
}
