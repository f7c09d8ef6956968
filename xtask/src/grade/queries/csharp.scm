(binary_expression operator: _ @operator)
(assignment_expression operator: _ @operator)
(relational_pattern ["<" "<=" ">" ">="] @operator)
(and_pattern "and" @operator)
(or_pattern "or" @operator)
(postfix_unary_expression ["++" "--"] @operator)
(prefix_unary_expression ["++" "--"] @operator)
(prefix_unary_expression ["!" "-"] @negation)
(negated_pattern "not" @negation)
[(integer_literal) (real_literal)] @number
(boolean_literal) @boolean
[(string_literal) (verbatim_string_literal) (interpolated_string_expression)] @text

(if_statement condition: (_) @condition)
(conditional_expression condition: (_) @condition)

[(expression_statement) (throw_statement) (continue_statement)] @statement
(block (break_statement) @statement)

(lambda_expression) @function
(method_declaration returns: (_) @type) @function
(local_function_statement type: (_) @type) @function
(property_declaration type: (_) @type) @function
(return_statement (_) @returned)
(arrow_expression_clause (_) @returned)

(attribute_list) @skip
[(throw_statement) (throw_expression) (constructor_initializer)] @message
