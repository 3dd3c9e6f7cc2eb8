format: 2
id: mixed-models
number: 15
title: Overdispersion and GLMMs
summary: See how unmodelled variation makes tests too eager, and allow for it with φ or a random effect.
unit: Beyond the GLM
aims:
  - measure overdispersion, and say why it raises false alarms
  - correct standard errors and tests with a quasi family
  - fit a GLMM, and read the spread of its random effect
  - spot pseudoreplication in a design
mistakes:
  boot-adds-data: trusted more bootstrap runs
  boot-cures: trusted bootstrap to fix a model
  bright-line: took 0.05 as a sharp line
  cbind-total: used the total as the failures
  g-aic: mixed up G and the gap in AIC
  g-root-phi: divided G by √φ, not φ
  g-sign: subtracted G the wrong way round
  g-times-phi: multiplied G by φ
  gof-proves: took a good fit as proof
  keep: did not reject despite evidence
  model-mends-design: thought a model mends a design
  model-shopping: chose a model for its P-value
  no-exp: forgot to undo the log or link
  no-interaction: left out the interaction
  no-quasi: forgot the quasi family
  no-random: left out the random effect
  no-root: forgot the square root
  no-two: forgot to multiply by 2
  ns-no-effect: took no evidence for no effect
  odds-for-p: mixed up odds and probability
  per-treatment: counted one treatment's units
  phi-deviance: took φ from D, not Pearson's X²
  phi-root: gave √φ in place of φ
  phi-rows: divided X² by rows, not by df
  random-genotype: made chosen levels random
  random-response: took response for random effect
  random-treatment: made a treatment a random effect
  reject: rejected on too little evidence
  rows-are-units: took rows for independent units
  sd-for-variance: used the SE for the variance
  se-divided: divided the SE by √φ
  se-phi: multiplied the SE by φ, not √φ
  smallest-se: chose the model with least SE
  variance-for-sd: used the variance for the SD
  wrong-scale: added σ on the wrong scale
  wrong-side: went to the mean's wrong side
data: {s: germination, d: plants}
setup: |
  fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
  fit0 <- glm(y ~ 1, family = poisson, data = d)
  fit1 <- glm(y ~ x, family = poisson, data = d)
compute: |
  X2 <- sum(residuals(fitb, type = "pearson")^2)
  phi <- X2 / fitb$df.residual
  b3 <- coef(fitb)[4]
  se <- sqrt(vcov(fitb)[4, 4])
  Pb <- 2 * pnorm(-abs(b3 / se))
  Pq <- 2 * pt(-abs(b3 / se / sqrt(phi)), fitb$df.residual)

steps:
  - id: plates
    kind: explain
    title: Seeds on plates
    text: |
      In this simulated experiment, `s`, seeds of two genotypes (`gen`) lie on {{nrow(s)}} plates. Each plate
      holds one genotype and gets one root `extract`, bean or cucumber. Of its `n` seeds, `germ` germinate.

      Does the extract's effect differ between genotypes? That is an **interaction**, the last row below;
      `gen * extract` adds it to the two factors. The intercept is for genotype A with bean, and the next
      two rows are the changes from there on switching to B, or to cucumber.

      ```
      fitb <- glm(cbind(germ, n - germ) ~ gen * extract,
                  family = binomial, data = s)
      ```
    show: round(coef(summary(fitb)), 4)

  - id: limits
    kind: explain
    title: Too much scatter
    text: |
      The interaction has P = {{Pb | .2g}}, but that trusts the binomial model: all seeds in a treatment share
      one probability. If so, each plate should fall within its bar at least 95% of the time. Here
      {{sum(out)}} of {{nrow(s)}} fall outside (×), where we would expect about one at most.
    compute: |
      low <- qbinom(0.025, s$n, fitted(fitb)) / s$n
      high <- qbinom(0.975, s$n, fitted(fitb)) / s$n
      seen <- s$germ / s$n
      out <- seen < low | seen > high
    figure: |
      plot(s$plate, seen, type = "n", ylim = c(0, 1), xlab = "plate, with its binomial limits", ylab = "share germinated")
      segments(s$plate, low, s$plate, high, col = "gray")
      points(s$plate[!out], seen[!out], pch = 16, col = "blue")
      points(s$plate[out], seen[out], pch = 4, col = "red")
    claims:
      about one at most: sum(out) > 1 && 0.05 * nrow(s) < 1.5

  - id: phi
    kind: number
    title: Measuring the scatter
    text: |
      Plates may differ in moisture, warmth or mould, none of which we recorded. That adds scatter beyond
      the binomial, called **overdispersion**. As with the cotton, we measure it by the dispersion φ,
      from the squared Pearson residuals. It should be near 1 if the model is right.
    show: |
      sum(residuals(fitb, type = "pearson")^2)
      c(D = deviance(fitb), df = df.residual(fitb), plates = nrow(s))
    question: What is the Pearson estimate of φ?
    answer: phi
    digits: 3
    wrong:
      - id: phi-deviance
        value: deviance(fitb) / df.residual(fitb)
        feedback: That is D / df, which is a rough check. The Pearson estimate uses the sum of squared Pearson residuals.
      - id: phi-rows
        value: X2 / nrow(s)
        feedback: You divided by the number of plates. Fitting used up {{length(coef(fitb))}} df, so divide by the residual df.
      - id: phi-root
        value: sqrt(phi)
        feedback: That is √φ, a ratio of standard deviations. φ is the ratio of variances.
    hints:
      - Each residual degree of freedom should contribute about 1 to the sum of squares.
      - Divide Pearson's X², the first number shown, by the residual df.
    explanation: |
      φ = {{X2 | .2f}} / {{fitb$df.residual}} = {{answer}}. The plates have {{phi | .1f}} times the variance that the binomial allows.
      The cotton scattered too little; in field data, too much is far more common.
    claims:
      too much is far more common: general
    fresh: |
      centre <- predict(fitb)
      # The plates must stay overdispersed, and Pearson's X² must differ from D.
      for (attempt in 1:100) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.45)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        squares <- sum(residuals(fitb, type = "pearson")^2)
        if (squares > 2 * df.residual(fitb) && abs(squares - deviance(fitb)) > 0.5) break
      }
      rm(squares)

  - id: false-alarms
    kind: experiment
    title: Does it matter?
    text: |
      To see what extra scatter does to a test, return to the {{nrow(d)}} plants of lesson 6. We simulate fields in
      which size has **no effect**, but the variance of the counts is three times their mean. Then we
      test the slope at α = 0.05 with the usual Poisson model.
    question: In what share of the fields will the test reject?
    predictions: [About 2%, About 5%, About 15%, About 25%]
    outcome: 4
    task: Raise the variance from 1 to 3 times the mean, and beyond. Size never has any effect.
    controls:
      - {name: ratio, label: variance / mean, from: 1, to: 6, by: 0.5, start: 1}
    update: runs <- lr_simulate(fit0, fit1, 1000, dispersion = ratio)
    figure: |
      hist(runs$G, seq(0, max(20, ceiling(max(runs$G))), by = 0.5), xlim = c(0, 20), ylim = c(0, 550), main = "",
           xlab = "G in fields where size does not matter", ylab = "fields")
      shade_tail(3.84)
    readout: "False alarms: {{mean(runs$G >= 3.84) | .1%}} by the χ² test, {{mean(runs$G / runs$phi >= qf(0.95, 1, fit1$df.residual)) | .1%}} by the F test of G / φ."
    explanation: |
      At three times the mean, about {{pchisq(3.84 / 3, 1, lower.tail = FALSE) | .0%}} of fields raise a false alarm. Extra scatter stretches G by
      about φ. The **quasi F test**, which we used on the cotton, divides G by each field's own estimate of φ, and stays near 5%.

  - id: bootstrap-again
    kind: choice
    title: Can the bootstrap help?
    text: |
      We simulate one field with no size effect, and a variance three times the mean. A student
      distrusts the χ² shortcut, and bootstraps G from the fitted Poisson null model instead.

      | Source of 1,000 values of G | 95% point (dashed) |
      |---|---|
      | Her bootstrap replicates | {{quantile(boot, 0.95) | .1f}} |
      | New fields, as scattered as hers | {{quantile(real, 0.95) | .1f}} |
    compute: |
      field <- data.frame(x = d$x, y = rnbinom(nrow(d), size = mean(d$y) / 2, mu = mean(d$y)))
      boot <- lr_bootstrap(glm(y ~ 1, family = poisson, data = field), glm(y ~ x, family = poisson, data = field), 1000)
      real <- lr_simulate(fit0, fit1, 1000, dispersion = 3)$G
    figure: |
      par(mfrow = c(1, 2))
      cuts <- seq(0, max(20, 2 * ceiling(max(boot, real) / 2)), by = 2)
      hist(boot, cuts, xlim = c(0, 20), ylim = c(0, 900), main = "", xlab = "G in her replicates", ylab = "fields")
      abline(v = quantile(boot, 0.95), lty = 2, col = "red")
      hist(real, cuts, xlim = c(0, 20), ylim = c(0, 900), main = "", xlab = "G in new fields", ylab = "fields")
      abline(v = quantile(real, 0.95), lty = 2, col = "red")
    question: Does her bootstrap bring the false alarms back to 5%?
    options:
      - id: same-assumption
        text: No, because its replicates have only Poisson scatter
        right: true
        feedback: It simulates the fitted model, wrong variance and all.
      - id: boot-cures
        text: Yes, because a simulation makes no assumption about the variance
        feedback: A parametric bootstrap assumes the whole fitted model. Every `rpois` count has a variance equal to its mean.
      - id: boot-adds-data
        text: Not yet, but it would with many more replicates
        feedback: More replicates would only pin down the same wrong critical value.
    hints:
      - Which function draws her artificial counts?
      - Her test uses the first critical value in the table. Which one does it need?
    explanation: |
      Her critical value is far too low: {{mean(real >= quantile(boot, 0.95)) | .0%}} of the new fields pass it. Kubo's bootstrap
      replaces the χ² approximation, which helps in small samples. It cannot mend the model itself.
    claims:
      far too low: quantile(real, 0.95) > 1.8 * quantile(boot, 0.95)

  - id: scale-se
    kind: number
    title: Widening the standard error
    text: |
      Back to the plates. The simplest remedy, **quasi-likelihood**, keeps the estimates and multiplies
      every *variance* by φ.

      The binomial model puts the interaction at {{b3 | .4f}}, with a standard error of {{se | .4f}}.
      The dispersion is φ = {{phi | .3f}}.
    question: What is the interaction's standard error after allowing for φ?
    answer: se * sqrt(phi)
    digits: 3
    wrong:
      - id: se-phi
        value: se * phi
        feedback: φ multiplies the variance, which is SE². So the SE grows by √φ.
      - id: se-divided
        value: se / sqrt(phi)
        feedback: More scatter means less certainty. The standard error must grow.
      - id: no-root
        value: se^2 * phi
        feedback: That is the new variance. Take its square root.
    hints:
      - A standard error is the square root of a variance.
      - Multiply the old standard error by `sqrt()` of φ.
    explanation: |
      {{se | .4f}} × √{{phi | .3f}} = {{answer}}. The {{sum(s$n)}} seeds carry only as much information as about
      {{sum(s$n) / phi | d}} independent ones would.
    smaller_steps:
      - id: old-variance
        kind: number
        question: A variance is a standard error squared. What is the interaction's variance in the binomial model?
        answer: se^2
        digits: 3
        wrong:
          - id: sd-for-variance
            value: se
            feedback: That is the standard error itself. Multiply it by itself.
        hints:
          - Square the standard error, not the estimate. R writes a square as `^2`.
        explanation: '{{se | .4f}}² = {{answer | .4g}}.'
      - id: new-variance
        kind: number
        question: What does that variance, {{se^2 | .4g}}, become after allowing for φ?
        answer: se^2 * phi
        digits: 3
        wrong:
          - id: se-phi
            value: se * phi
            feedback: You multiplied the standard error. φ multiplies the variance.
          - id: se-divided
            value: se^2 / phi
            feedback: More scatter makes the variance larger. Multiply by φ.
        hints:
          - Quasi-likelihood multiplies every variance by φ.
        explanation: '{{se^2 | .4g}} × {{phi | .3f}} = {{answer | .4g}}. Now take its square root with `sqrt()`, to get a standard error again.'
    fresh: |
      # The plates must stay overdispersed.
      centre <- predict(fitb)
      for (attempt in 1:100) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.45)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        if (sum(residuals(fitb, type = "pearson")^2) > 1.5 * df.residual(fitb)) break
      }

  - id: fit-quasi
    kind: console
    title: Let R do the scaling
    text: |
      The families `quasibinomial` and `quasipoisson` estimate φ and scale every standard error.
      Our binomial model was:

      ```
      glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
      ```
    question: Fit the same model, allowing for overdispersion.
    answer: glm(cbind(germ, n - germ) ~ gen * extract, family = quasibinomial, data = s)
    wrong:
      - id: no-quasi
        value: glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        feedback: The plain binomial family fixes φ at 1. Change the family.
      - id: cbind-total
        value: glm(cbind(germ, n) ~ gen * extract, family = quasibinomial, data = s)
        feedback: The second column is the seeds that did not germinate, `n - germ`.
      - id: no-interaction
        value: glm(cbind(germ, n - germ) ~ gen + extract, family = quasibinomial, data = s)
        feedback: "`+` leaves out the interaction. Use `*`."
    hints:
      - The response is still germinated seeds out of a total. Only one word changes.
      - Write `family = quasibinomial`.
    explanation: |
      `summary` of this fit gives the interaction P = {{Pq | .2g}}, up from {{Pb | .2g}}. A quasi family states only a
      mean and a variance, not a distribution. So it has no likelihood and no AIC.
    claims:
      up from: Pq > Pb
    fresh: |
      centre <- predict(fitb)
      # The plates must stay overdispersed, so that P clearly rises.
      for (attempt in 1:100) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.45)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        if (sum(residuals(fitb, type = "pearson")^2) > 2 * df.residual(fitb) && coef(summary(fitb))[4, 4] < 0.2) break
      }

  - id: seed-rows
    kind: choice
    title: One row for each seed
    text: |
      A classmate retypes the data with one row for each of the {{sum(s$n)}} seeds: 1 if it germinated, 0 if not.
      He fits the binomial GLM again, and finds φ = {{phi.rows | .2f}}. "The overdispersion has gone," he says.
    compute: |
      p <- fitted(fitb)
      phi.rows <- sum(s$germ * (1 - p) / p + (s$n - s$germ) * p / (1 - p)) / (sum(s$n) - length(coef(fitb)))
    question: Can he now trust the binomial standard errors?
    options:
      - id: still-shared
        text: No, seeds on one plate still share its conditions
        right: true
        feedback: Retyping the data changed neither the experiment nor the standard errors.
      - id: rows-are-units
        text: Yes, he now has {{sum(s$n)}} independent replicates instead of {{nrow(s)}}
        feedback: The extract was given to plates, not to seeds. More rows do not make more experimental units.
      - id: gof-proves
        text: Yes, a φ so close to 1 confirms the binomial model
        feedback: The variance of a 0/1 value is fixed by its mean, so φ from such rows cannot reveal a plate effect.
    hints:
      - What was each extract applied to?
      - If one plate dries out, how many of his rows does that affect?
    explanation: |
      Treating the seeds as independent is **pseudoreplication**. The plate is the experimental unit, and
      his model no longer even records which seeds shared one.

  - id: random-effect
    kind: explain
    title: Give each plate its own luck
    text: |
      A second remedy models the cause. Each plate adds its own amount r to the linear predictor:

          logit(p) = β₀ + treatment effects + r,   r ~ Normal(0, σ²)

      Here ~ means "is drawn from": a normal distribution with mean 0 and standard deviation σ. We
      estimate σ, not each r. The r is a **random effect**, and the βs are
      **fixed effects**. A GLM with both is a **generalized linear mixed model**, or GLMM.
    compute: |
      k <- 0:40
      r <- qnorm((1:40 - 0.5) / 40, 0, 0.6)
      mixed <- sapply(k, function(y) mean(dbinom(y, 40, plogis(r))))
    figure: |
      plot(k, dbinom(k, 40, 0.5), type = "l", lty = 2, col = "blue", xlab = "seeds that germinate, on a plate of 40", ylab = "probability")
      lines(k, mixed, col = "red")
      legend("topleft", legend = c("plates alike (binomial)", "plates differ (SD of r is 0.6)"), lty = c(2, 1), col = c("blue", "red"))

  - id: which-random
    kind: choice
    title: Fixed or random?
    text: |
      A fixed effect compares levels that we chose, and would use again. A random effect describes
      units that stand for many others, and whose own names mean nothing to us.
    question: Which column of `s` should be the random effect?
    options:
      - id: plate
        text: "`plate`, the dish that the seeds lay on"
        right: true
        feedback: A repeat would use new plates. We care how much plates vary, not about plate 7.
      - id: random-treatment
        text: "`extract`, since it is given to the plates at random"
        feedback: Random assignment does not make a random effect. Bean and cucumber are the very levels that we want to compare.
      - id: random-genotype
        text: "`gen`, since genotypes vary in nature"
        feedback: We chose these two to compare them. Two levels could hardly tell us a variance, either.
      - id: random-response
        text: "`germ`, since it varies by chance"
        feedback: That is the response. Its chance variation is already described by the binomial distribution.
    hints:
      - Imagine repeating the experiment next year. Which levels would be new?
      - Look for the thing that groups seeds together, but is not a treatment.
    explanation: Pots, plots, litters and sites often play the same part as these plates.

  - id: fit-glmm
    kind: console
    title: Fitting a GLMM
    text: |
      `glmer` is written like `glm`, with one more term. `(1 | pot)` would give each pot its own
      random intercept:

      ```
      glmer(y ~ x + (1 | pot), family = poisson, data = trial)
      ```
      The random effect supplies the extra scatter, so the family is the plain one. Our fixed part was
      `cbind(germ, n - germ) ~ gen * extract`.
    question: Fit the germination model to `s`, with a random intercept for each plate.
    answer: glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate), family = binomial, data = s)
    wrong:
      - id: no-interaction
        value: glmer(cbind(germ, n - germ) ~ gen + extract + (1 | plate), family = binomial, data = s)
        feedback: "`+` leaves out the interaction. Use `*`."
      - id: no-random
        value: glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        feedback: That is the ordinary GLM. Use `glmer`, and add the term for plates.
    hints:
      - Keep the fixed part, and add a term in brackets that names the grouping column.
      - Add `+ (1 | plate)` to the formula, and use `family = binomial`.
    explanation: |
      We never see the r of a plate, so the likelihood averages over all its possible values. `glmer` does
      that by the Laplace approximation. In R itself, run `library(lme4)` first.
    fresh: |
      centre <- predict(fitb)
      # Clear overdispersion keeps the estimate of σ above 0.
      for (attempt in 1:100) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.5)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        if (sum(residuals(fitb, type = "pearson")^2) > 2 * df.residual(fitb)) break
      }

  - id: plate-sd
    kind: number
    title: How much do plates differ?
    setup: fitm <- glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate), family = binomial, data = s)
    text: |
      Call that fit `fitm`. `fixef` gives its fixed effects, and `VarCorr` the variance of r, whose square root is σ.
      The intercept is the log odds for genotype A with bean extract, on a typical plate (r = 0).
    show: |
      fixef(fitm)[1]
      sqrt(VarCorr(fitm)$plate[1])
    compute: |
      b0 <- fixef(fitm)[1]
      sigma <- sqrt(VarCorr(fitm)$plate[1])
    question: In that treatment, what is the probability of germination on a good plate, with r = 2σ?
    answer: plogis(b0 + 2 * sigma)
    digits: 3
    wrong:
      - id: no-exp
        value: b0 + 2 * sigma
        feedback: That is the log odds. Turn it into a probability with `plogis`.
      - id: odds-for-p
        value: exp(b0 + 2 * sigma)
        feedback: Those are the odds. Divide by 1 + odds.
      - id: wrong-scale
        value: plogis(b0) + 2 * sigma
        feedback: σ is on the logit scale. Add 2σ to the intercept first, and convert afterwards.
      - id: variance-for-sd
        value: plogis(b0 + 2 * sigma^2)
        feedback: You used the variance. The number shown is already σ.
    hints:
      - The plate's r is added to the linear predictor.
      - Add twice σ to the intercept. `plogis` turns log odds into a probability.
    explanation: |
      A good plate gives {{answer}}, a typical one {{plogis(b0)}}, and a poor one (r = −2σ) {{plogis(b0 - 2 * sigma)}},
      all with the same treatment.
    smaller_steps:
      - id: plate-effect
        kind: number
        question: The good plate has r = 2σ. What number is that?
        answer: 2 * sigma
        decimals: 3
        wrong:
          - id: variance-for-sd
            value: 2 * sigma^2
            feedback: You used the variance. The second number shown is already σ.
        hints:
          - The second output is σ. Double it.
        explanation: r = 2 × {{sigma | .4f}} = {{answer | .4f}}. It is on the scale of log odds.
      - id: log-odds
        kind: number
        question: What is the log odds of germination on that plate?
        answer: b0 + 2 * sigma
        decimals: 3
        wrong:
          - id: wrong-side
            value: b0 - 2 * sigma
            feedback: That is a poor plate, with r = −2σ. For a good plate, add 2σ.
        hints:
          - Add r = {{2 * sigma | .4f}} to the intercept, which is the first output. Keep the intercept's sign.
        explanation: '{{b0 | .4f}} + {{2 * sigma | .4f}} = {{answer | .4f}}. This is not yet a probability.'
      - id: easy-probability
        kind: number
        question: Try an easy number. If the log odds were 1, what would the probability be?
        answer: plogis(1)
        digits: 3
        constant: true
        wrong:
          - id: no-exp
            value: 1
            feedback: That is still the log odds. Turn it into a probability with `plogis`.
          - id: odds-for-p
            value: exp(1)
            feedback: Those are the odds. Divide them by 1 + odds.
        hints:
          - '`plogis()` turns a log odds into a probability.'
        explanation: '`plogis(1)` gives {{answer}}. Now do the same with your log odds, {{b0 + 2 * sigma | .4f}}.'
    fresh: |
      # Clear overdispersion keeps the estimate of σ above 0.
      centre <- predict(fitb)
      for (attempt in 1:100) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.5)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        if (sum(residuals(fitb, type = "pearson")^2) > 2 * df.residual(fitb)) break
      }
      fitm <- glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate), family = binomial, data = s)

  - id: plate-g
    kind: number
    title: Is the plate effect needed?
    text: |
      Unlike a quasi model, a GLMM has a likelihood. The binomial GLM is the special case σ = 0, so
      the two models are nested. `logLik` gives each maximised log-likelihood ℓ; here "df" counts parameters.

      To judge G, we also bootstrap it: simulate plates that are all alike, and refit both models. The
      estimate of σ cannot be negative, so it often stops at 0, and then G = 0 too.
    show: |
      logLik(fitb)
      logLik(fitm)
      g <- lr_bootstrap_glmm(fitm, 1000)
      mean(g == 0)
    compute: |
      gain <- as.numeric(logLik(fitm)) - as.numeric(logLik(fitb))
      halved <- pchisq(2 * gain, 1, lower.tail = FALSE) / 2
    question: What is the likelihood-ratio statistic G for adding the plate effect?
    answer: 2 * gain
    decimals: 2
    wrong:
      - {id: no-two, value: gain, feedback: That is the gain in ℓ. G is twice that.}
      - {id: g-sign, value: -2 * gain, feedback: "The larger model has the higher ℓ, so G is positive. Subtract the other way round."}
      - {id: g-aic, value: 2 * gain - 2, feedback: That is the difference in AIC. G has no penalty.}
    hints:
      - G is the drop in −2ℓ from the smaller model to the larger.
      - Subtract the first ℓ from the second, and double the result.
    explanation: |
      G = {{answer | .2f}}, and the bootstrap gives P ≈ {{mean(g >= answer) | .3f}}, so we reject σ = 0. A large-sample rule expects
      half of the G to be 0, and so halves the χ² tail on 1 df, to {{halved | .2g}}. With only {{nrow(s)}} plates,
      {{mean(g == 0) | .0%}} are 0, so here that rule is too cautious.
    claims:
      we reject σ = 0: mean(g >= 2 * gain) < 0.05
      that rule is too cautious: mean(g == 0) > 0.7 && halved > 2 * mean(g >= 2 * gain)
    fresh: |
      centre <- predict(fitb)
      # G must be large enough to reject σ = 0, and small enough for the two P-values to differ.
      for (attempt in 1:300) {
        s$germ <- rbinom(nrow(s), s$n, plogis(centre + rnorm(nrow(s), 0, 0.3)))
        fitb <- glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
        if (abs(deviance(fitb) / df.residual(fitb) - 2) > 0.3) next
        fitm <- glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate), family = binomial, data = s)
        if (abs(2 * (as.numeric(logLik(fitm)) - as.numeric(logLik(fitb))) - 2.7) < 0.5) break
      }

  - id: keep-plate
    kind: choice
    title: Keep it or drop it?
    text: |
      Our {{nrow(s)}} plates put σ at {{sigma | .2f}}, and the bootstrap rejected σ = 0. But so few plates measure σ only
      roughly. Suppose that we repeat the experiment, and this time the test does not reject.
    compute: sigma <- sqrt(VarCorr(fitm)$plate[1])
    question: What should we then do with the plate effect?
    options:
      - id: by-design
        text: Keep it, because the seeds were sown in groups on plates
        right: true
        feedback: The design put it in the model, and a weak test is no reason to take it out.
      - id: ns-no-effect
        text: Drop it, because the test shows the plates are alike
        feedback: Not rejecting does not establish σ = 0. So few plates give little power to detect a modest σ.
      - id: model-shopping
        text: Choose whichever gives the interaction the smaller P
        feedback: Choosing a model for its P-value brings the false alarms straight back.
    hints:
      - Recall lesson 8. What does a failure to reject show?
      - Which is worse here, an unneeded σ or standard errors that are too small?
    explanation: |
      Seeds on one plate share its conditions, whatever a test says. So settle the random effects from the
      design, before seeing any P. If the plates do turn out alike, the estimate of σ is near 0, and little is lost.

  - id: three-answers
    kind: choice
    title: Three answers
    text: |
      Here is the Wald test of the interaction, estimate / SE, from each model. The quasi
      model's P also allows for φ being an estimate, as the F test does. These data were picked from many
      simulated sets, as a case where the methods disagree.

      | Model | Estimate | SE | P |
      |---|---|---|---|
      | Binomial GLM | {{b3 | .2f}} | {{se | .3f}} | {{Pb | .3f}} |
      | Quasi-binomial | {{b3 | .2f}} | {{se * sqrt(phi) | .3f}} | {{Pq | .3f}} |
      | GLMM | {{row[1] | .2f}} | {{row[2] | .3f}} | {{row[4] | .3f}} |
    compute: row <- coef(summary(fitm))[4, ]
    question: What is the fair summary?
    options:
      - id: modest
        text: There is modest evidence of an interaction, and the GLM overstates it
        right: true
        feedback: Both remedies give nearly the same estimate, and a wider standard error.
      - id: bright-line
        text: The two remedies contradict each other, since only one has P below 0.05
        feedback: Their estimates and standard errors nearly agree. Nothing in nature changes at 0.05.
      - id: smallest-se
        text: The binomial GLM is the one to report, since it is the most precise
        feedback: Its small SE comes from ignoring the plates. That precision is claimed, not earned.
      - id: ns-no-effect
        text: The quasi-binomial model shows that there is no interaction
        feedback: Its estimate is as large as the others. A P above 0.05 does not show that an effect is absent.
    hints:
      - Compare the estimates and standard errors before you look at P.
      - Which rows allow for differences between plates?
    explanation: |
      Choose the method before seeing P. The GLMM's P is somewhat optimistic with few plates, as it treats
      σ as known. Quasi-likelihood suits one row per unit; a GLMM also copes with several rows per unit.
    claims:
      only one has P below 0.05: Pq > 0.05 && row[4] < 0.05
      a wider standard error: row[2] > se && phi > 1 && abs(row[1] - b3) < 0.1

  - id: two-cabinets
    kind: choice
    title: What no model can mend
    text: |
      Another student puts 20 plates in a warm cabinet and 20 in a cool one. More seeds germinate in
      the warm cabinet. Her GLMM, with a random effect for plates, gives P = 0.001.
    question: Was the difference caused by temperature?
    options:
      - id: cannot-tell
        text: We cannot tell it apart from other differences between the cabinets
        right: true
        feedback: Each temperature has just one cabinet, with its own light and humidity.
      - id: rows-are-units
        text: Yes, since the GLMM allows for plates, and each temperature has 20 of them
        feedback: Temperature was given to cabinets, not to plates. There is only one unit for each treatment.
      - id: model-mends-design
        text: We could tell by adding a second random effect, for cabinets
        feedback: Cabinet and temperature split the plates in exactly the same way, so no model can separate them.
    hints:
      - What was each temperature applied to?
      - How many of those units does each treatment have?
    explanation: She needs more cabinets, or repeated runs with the temperatures reassigned at random. A model cannot supply replication.

  - id: recap
    kind: explain
    title: Recap
    text: |
      - **Overdispersion** makes standard errors too small and false alarms too common. A bootstrap from the same model does not cure it.
      - **Quasi-likelihood** multiplies each SE by √φ, and tests G / φ (per df) against F.
      - A **GLMM** gives each unit a **random effect**, and estimates their spread σ. With few units, test σ = 0 by bootstrap.
      - The design decides what the unit is. The number of rows does not.

      ```
      sum(residuals(fitb, type = "pearson")^2) / df.residual(fitb)   # φ
      fitq <- glm(cbind(germ, n - germ) ~ gen * extract,
                  family = quasibinomial, data = s)
      anova(fitq, test = "F")
      fitm <- glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate),
                    family = binomial, data = s)
      fixef(fitm); sqrt(VarCorr(fitm)$plate[1]); logLik(fitm)
      ```

quiz:
  - id: rescale
    title: Correcting a standard error
    teaches: scale-se
    stories:
      - {counts: mites per leaf, cause: leaf age}
      - {counts: worms per soil core, cause: soil moisture}
      - {counts: ticks per sheep, cause: body weight}
    setup: |
      n <- sample(20:40, 1)
      d <- data.frame(x = round(runif(n, 1, 9), 1))
      d$y <- rnbinom(n, size = runif(1, 1.5, 4), mu = exp(1.5 + 0.1 * d$x))
      fit <- glm(y ~ x, family = poisson, data = d)
    compute: |
      X2 <- round(sum(residuals(fit, type = "pearson")^2), 2)
      D <- round(deviance(fit), 2)
      se <- signif(sqrt(vcov(fit)[2, 2]), 4)
    require:
      - X2 / (n - 2) > 1.5
    text: |
      A Poisson regression of {{counts}} on {{cause}} has residual deviance D = {{D | .2f}} and Pearson
      X² = {{X2 | .2f}}, on {{n - 2}} df. The slope's standard error is {{se | .4g}}.
    parts:
      - id: phi
        kind: number
        name: phi
        question: What is the Pearson estimate of the dispersion φ?
        answer: X2 / (n - 2)
        digits: 3
        wrong:
          - {id: phi-deviance, value: D / (n - 2), feedback: "That is D / df, a rough check. Use Pearson's X²."}
        hints:
          - φ is the scatter for each residual df. The Pearson estimate uses X², not D.
          - Divide Pearson's X² by the df. Both numbers are in the text.
        explanation: φ = {{X2 | .2f}} / {{n - 2}} = {{answer}}.
      - id: se
        kind: number
        question: What is the slope's quasi-Poisson standard error?
        answer: se * sqrt(phi)
        digits: 2
        wrong:
          - {id: se-phi, value: se * phi, feedback: "φ multiplies the variance, so the SE grows by √φ."}
          - {id: se-divided, value: se / sqrt(phi), feedback: "Extra scatter makes the SE larger, not smaller."}
        hints:
          - Quasi-likelihood multiplies each variance by φ. A standard error is the square root of a variance.
          - Use `SE * sqrt(phi)`, with the Poisson standard error for `SE` and your φ for `phi`.
        explanation: "{{se | .4g}} × √{{phi}} = {{answer | .2g}}."

  - id: quasi-test
    title: A test that allows for scatter
    teaches: false-alarms
    stories:
      - {counts: slugs per trap, treatment: mulching}
      - {counts: lesions per leaf, treatment: a fungicide}
    setup: |
      n <- 2 * sample(10:20, 1)
      d <- data.frame(treated = rep(0:1, n / 2))
      d$y <- rnbinom(n, size = 3, mu = exp(2.5 - runif(1, 0.3, 0.6) * d$treated))
      fit <- glm(y ~ treated, family = poisson, data = d)
    compute: |
      G <- round(fit$null.deviance - fit$deviance, 2)
      phi <- round(sum(residuals(fit, type = "pearson")^2) / (n - 2), 2)
      border <- qf(0.95, 1, n - 2)
    require:
      - G > 4.5 && phi > 1.5
      - abs(G / phi - border) > 0.6
    text: |
      Does {{treatment}} change the number of {{counts}}? The Poisson model gives G = {{G | .2f}} on 1 df, and
      φ = {{phi | .2f}}. At α = 0.05, the critical value is 3.84 for χ², and {{border | .2f}} for F.
    parts:
      - id: f
        kind: number
        name: f
        question: What is the quasi F statistic?
        answer: G / phi
        digits: 3
        wrong:
          - {id: g-root-phi, value: G / sqrt(phi), feedback: "√φ is for standard errors. G behaves like a variance, so divide by φ itself."}
          - {id: g-times-phi, value: G * phi, feedback: Extra scatter has already stretched G. Divide to undo that.}
        hints:
          - Extra scatter makes G about φ times too large. The F statistic corrects for that.
          - Divide G by its df, and then by φ. The critical values are not needed yet.
        explanation: F = {{G | .2f}} / {{phi | .2f}} = {{answer}}.
      - id: decision
        kind: choice
        question: What follows at α = 0.05?
        options:
          - {id: reject, text: Reject the null model, right: f > border, feedback: "We reject only when F, not G, passes its critical value."}
          - {id: keep, text: Do not reject the null model, right: f <= border, feedback: We hold back only when F falls short of its critical value.}
          - {id: boot-cures, text: Let a Poisson bootstrap of G decide instead, feedback: "Its replicates would lack the extra scatter. It rejects too often, just as χ² does."}
        hints:
          - φ is well above 1, so the test must allow for extra scatter. Which statistic does that, G or F?
          - Compare your F with the critical value for F. We reject only if F is the larger of the two.
        explanation: Compare F = {{f}} with {{border | .2f}}.

  - id: group-effect
    title: Reading a random effect
    teaches: plate-sd
    stories:
      - {event: an egg hatches, group: nest}
      - {event: a cutting takes root, group: tray}
      - {event: a larva survives, group: tank}
    setup: |
      b0 <- round(runif(1, -1.2, 1.2), 2)
      variance <- round(runif(1, 0.1, 0.7), 3)
    text: |
      A logistic GLMM describes the probability that {{event}}. Its only fixed effect is the intercept,
      {{b0 | .2f}}. The random intercept for each {{group}} has a *variance* of {{variance | .3f}}.
    parts:
      - id: poor-group
        kind: number
        question: What is the probability in a {{group}} that lies two standard deviations below the typical one?
        answer: plogis(b0 - 2 * sqrt(variance))
        digits: 2
        wrong:
          - {id: variance-for-sd, value: plogis(b0 - 2 * variance), feedback: You used the variance. σ is its square root.}
          - {id: no-exp, value: b0 - 2 * sqrt(variance), feedback: That is the log odds. Convert it with `plogis`.}
          - {id: wrong-side, value: plogis(b0 + 2 * sqrt(variance)), feedback: That is two standard deviations above. Subtract 2σ.}
        hints:
          - The text gives a variance, so first find the standard deviation σ. The random effect acts on the log odds.
          - σ is the square root of the variance. Use `plogis(intercept - 2 * SD)`, with your σ for `SD`.
        explanation: σ = {{sqrt(variance) | .3f}}, and plogis({{b0 | .2f}} − 2 × {{sqrt(variance) | .3f}}) = {{answer | .2g}}.

  - id: count-units
    title: How many replicates?
    teaches: seed-rows
    stories:
      - {treatments: diets, units: tanks, items: fish}
      - {treatments: watering schedules, units: trays, items: seedlings}
      - {treatments: kinds of bedding, units: pens, items: piglets}
    setup: |
      kinds <- sample(2:4, 1)
      each <- sample(5:9, 1)
      inside <- sample(10:15, 1)
    text: |
      A trial compares {{kinds}} {{treatments}}. Each is assigned at random to {{each}} {{units}}, and each of those
      holds {{inside}} {{items}}. The data have one row for each of the {{kinds * each * inside}} {{items}}.
    parts:
      - id: units
        kind: number
        question: How many independent experimental units does the whole trial have?
        answer: kinds * each
        exact: true
        wrong:
          - {id: rows-are-units, value: kinds * each * inside, feedback: That counts rows. Those that share a container share its treatment and its luck.}
          - {id: per-treatment, value: each, feedback: That is the number for one treatment. Count them all.}
        hints:
          - An experimental unit is what a treatment was assigned to at random. Is that the {{items}}, or the {{units}}?
          - Multiply the number of treatments by the number of units that received each treatment.
        explanation: The treatments were assigned to {{units}}, and there are {{kinds}} × {{each}} = {{answer}} of them.
