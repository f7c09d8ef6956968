(binary_operator operator: _ @operator)
(boolean_operator operator: _ @operator)
(augmented_assignment operator: _ @operator)
(comparison_operator operators: _ @operator)
(not_operator "not" @negation)
(unary_operator "-" @negation)
[(integer) (float)] @number
[(true) (false)] @boolean
(string) @text

(if_statement condition: (_) @condition (#not-match? @condition ":="))
(elif_clause condition: (_) @condition (#not-match? @condition ":="))
(conditional_expression "if" . (_) @condition)
(if_clause (_) @condition)

(expression_statement [(call) (await) (augmented_assignment) (yield)]) @statement
(expression_statement (assignment left: [(attribute) (subscript)])) @statement
[(raise_statement) (break_statement) (continue_statement) (delete_statement)] @statement

(function_definition) @function
(function_definition return_type: (_) @type) @function
(return_statement (_) @returned)

[(type) (decorator) (assert_statement)] @skip
(expression_statement (string)) @skip
((subscript value: (_) @_name) @skip (#match? @_name "\\bLiteral$"))
((if_statement condition: (_) @_test) @skip (#match? @_test "__name__|TYPE_CHECKING"))
(raise_statement) @message
