"""Special forms, such as `if` and `<-`, decide for themselves which of their operands to evaluate.

Importing a module of this package registers its forms with the evaluator.
"""
