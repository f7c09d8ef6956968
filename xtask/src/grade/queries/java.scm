(binary_expression operator: _ @operator)
(assignment_expression operator: _ @operator)
(update_expression ["++" "--"] @operator)
(unary_expression ["!" "-"] @negation)
[(decimal_integer_literal) (hex_integer_literal) (binary_integer_literal)
 (decimal_floating_point_literal)] @number
[(true) (false)] @boolean
(string_literal) @text

(if_statement condition: (parenthesized_expression (_) @condition))
(ternary_expression condition: (_) @condition)

(expression_statement [(method_invocation) (assignment_expression) (update_expression)]) @statement
[(throw_statement) (break_statement) (continue_statement)] @statement

(lambda_expression) @function
(method_declaration type: (_) @type) @function
(return_statement (_) @returned)

[(annotation) (assert_statement)] @skip
[(throw_statement) (explicit_constructor_invocation)] @message
