(binary_expression operator: _ @operator)
(augmented_assignment_expression operator: _ @operator)
(update_expression operator: _ @operator)
(unary_expression ["!" "-"] @negation)
(number) @number
[(true) (false)] @boolean
[(string) (template_string)] @text

(if_statement condition: (parenthesized_expression (_) @condition))
(ternary_expression condition: (_) @condition)

(expression_statement
  [(call_expression function: [(identifier) (member_expression)]) (await_expression)
   (assignment_expression) (augmented_assignment_expression) (update_expression)
   (yield_expression)]) @statement
[(throw_statement) (break_statement) (continue_statement)] @statement

[(function_declaration) (function_expression) (method_definition) (arrow_function)] @function
(_ return_type: (type_annotation (_) @type)) @function
(return_statement (expression) @returned)
(variable_declarator value: (arrow_function body: (expression) @returned))

[(import_statement) (type_alias_declaration) (interface_declaration) (type_annotation)
 (type_arguments) (literal_type) (decorator)] @skip
(export_statement source: (_) @skip)
(expression_statement (string)) @skip
((call_expression function: (identifier) @_name) @skip (#eq? @_name "require"))
(throw_statement) @message
(call_expression function: (super)) @message
