# Prints an answer: numbers as they are, a model as its coefficients, a table as its numbers.
key <- function(id, value) {
  if (inherits(value, "summary.glm")) value <- value$coefficients[, 1]
  if (inherits(value, "glm")) value <- coef(value)
  if (inherits(value, "glmerMod")) value <- fixef(value)
  if (is.list(value)) value <- unlist(Filter(is.numeric, value))
  cat("KEY", id, if (is.numeric(value) || is.logical(value)) sprintf("%.10g", as.numeric(value)), "\n")
}

# The tutor's own functions, written with R's glm.fit. Their random numbers differ from the tutor's.
lr_simulate <- function(fit0, fit1, n = 1000, mean = fitted(fit0), dispersion = 1) {
  size <- weights(fit0)
  rows <- length(size)
  draw <- switch(family(fit0)$family,
    poisson = function() {
      if (dispersion > 1) rnbinom(rows, size = mean / (dispersion - 1), mu = mean) else rpois(rows, mean)
    },
    binomial = function() {
      precision <- pmax((size - 1) / (dispersion - 1) - 1, 1e-3)
      p <- if (dispersion > 1) rbeta(rows, mean * precision, (1 - mean) * precision) else mean
      rbinom(rows, size, p) / pmax(size, 1)
    },
    stop("This script simulates only Poisson and binomial responses."))
  designs <- lapply(list(fit0, fit1), model.matrix)
  runs <- replicate(n, {
    y <- draw()
    small <- suppressWarnings(glm.fit(designs[[1]], y, size, offset = fit0$offset, family = family(fit0)))
    large <- suppressWarnings(glm.fit(designs[[2]], y, size, offset = fit1$offset, family = family(fit1)))
    c(G = small$deviance - large$deviance, deviance = large$deviance,
      phi = sum(large$weights * large$residuals^2) / large$df.residual,
      estimate = unname(tail(large$coefficients, 1)))
  })
  as.data.frame(t(runs))
}

lr_bootstrap <- function(fit0, fit1, n = 1000) lr_simulate(fit0, fit1, n)$G

# To save time, a replicate whose likelihood falls as the variance leaves 0 gets G = 0 without a mixed fit.
lr_bootstrap_glmm <- function(fit, n = 1000) {
  X <- getME(fit, "X")
  shift <- getME(fit, "offset")
  group <- getME(fit, "flist")[[1]]
  size <- weights(fit)
  kind <- family(fit)
  plain <- function(y) suppressWarnings(glm.fit(X, y, size, offset = shift, family = kind))
  mu <- plain(getME(fit, "y"))$fitted.values
  replicate(n, {
    y <- if (kind$family == "poisson") rpois(length(mu), mu) else rbinom(length(mu), size, mu) / pmax(size, 1)
    null <- plain(y)
    if (sum(rowsum(size * (y - null$fitted.values), group)^2) <= sum(null$weights)) 0 else {
      mixed <- suppressMessages(glmer(y ~ 0 + X + (1 | group), family = kind, weights = size, offset = shift,
                                      control = glmerControl("bobyqa", calc.derivs = FALSE)))
      max(null$aic - 2 * null$rank + 2 * as.numeric(logLik(mixed)), 0)
    }
  })
}

shade_tail <- function(at, lower = FALSE) abline(v = at, col = "red")

metropolis <- function(log_density, start, n, step) {
  chain <- numeric(n)
  for (i in seq_len(n)) {
    proposal <- start + rnorm(1, 0, step)
    if (isTRUE(log_density(start) - log_density(proposal) < rexp(1))) start <- proposal
    chain[i] <- start
  }
  chain
}
