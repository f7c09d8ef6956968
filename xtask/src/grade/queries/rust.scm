(binary_expression operator: _ @operator)
(compound_assignment_expr operator: _ @operator)
(range_expression (_) [".." "..="] @operator (_))
(unary_expression ["!" "-"] @negation)
[(integer_literal) (float_literal)] @number
(boolean_literal) @boolean
(string_literal) @text

(if_expression condition: (_) @condition (#not-match? @condition "(^|&&\\s*)let "))
(match_pattern condition: (_) @condition)

(expression_statement
  [(call_expression) (assignment_expression) (compound_assignment_expr) (try_expression)
   (break_expression) (continue_expression) (macro_invocation)] ";") @statement
(match_block (match_arm) @arm (match_arm pattern: (match_pattern . "_" .)))

[(function_item) (closure_expression)] @function
(function_item return_type: (_) @type) @function
(return_expression (_) @returned)
(function_item return_type: (_) body: (block (_expression) @returned .))
(function_item return_type: (_) body: (block (expression_statement (_) @returned .) .))

[(attribute_item) (inner_attribute_item) (array_type) (type_arguments)] @skip
(field_expression field: (integer_literal) @skip)
((attribute_item) @_attribute . [(attribute_item) (line_comment)]* . [(mod_item) (function_item) (const_item) (static_item) (impl_item)] @skip
  (#match? @_attribute "^#\\[\\s*(cfg\\(test\\)|(\\w+::)?test\\b|mutants::skip)"))
((expression_statement (macro_invocation macro: (identifier) @_name)) @skip (#match? @_name "assert"))
((macro_invocation macro: (identifier) @_name) @message (#match? @_name "^(panic|unreachable|todo|unimplemented)$"))
((call_expression function: (field_expression field: (_) @_name) arguments: (_) @message) (#eq? @_name "expect"))
((call_expression function: (identifier) @_name arguments: (_) @message) (#eq? @_name "Err"))
