(binary_expression operator: _ @operator)
(assignment_statement operator: _ @operator)
(inc_statement "++" @operator)
(dec_statement "--" @operator)
(unary_expression ["!" "-"] @negation)
[(int_literal) (float_literal)] @number
[(true) (false)] @boolean
[(interpreted_string_literal) (raw_string_literal)] @text

(if_statement condition: (_) @condition)

(statement_list
  [(expression_statement) (assignment_statement) (inc_statement) (dec_statement)
   (break_statement) (continue_statement) (defer_statement)] @statement)

[(function_declaration) (method_declaration) (func_literal)] @function
(_ result: (_) @type body: (_)) @function
(return_statement (expression_list (_) @returned))

(import_declaration) @skip
(array_type length: (_) @skip)
(field_declaration tag: (_) @skip)
((call_expression function: (_) @_name) @message (#match? @_name "^(panic|errors\\.New|fmt\\.Errorf)$"))
