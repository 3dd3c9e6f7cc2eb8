format: 2
id: links
number: 13
title: Choosing a link
summary: Fit logit, probit and cloglog curves to one poisoning trial, compare them, and see where the choice matters.
unit: Proportions
aims:
  - fit and predict with the logit, probit and cloglog links
  - compare links by AIC and residuals
  - work out an LD50, the dose that kills half
  - say where the choice of link matters, and where it hardly does
mistakes:
  aic-truth: took the lowest AIC as the truth
  cannot-tell: held back when the data can tell
  cbind-total: used the total as the failures
  cdf-is-link: mixed up a link and its inverse
  cloglog: wrongly favoured cloglog
  complement: took the opposite outcome
  df-one: wrongly used 1 df
  df-resid: used the residual df for G
  g-aic: mixed up G and the gap in AIC
  gof-proves: took a good fit as proof
  intercept-sign: lost the sign of the intercept
  ld50-base: undid a base-10 log with exp
  ld50-cloglog: took η = 0 as 50% under cloglog
  ld50-log: left the LD50 on the log scale
  ld50-unit: gave the LD50, not its log
  link-to-dose: thought the link gives the dose
  logit: wrongly favoured the logit
  majority: let the models take a vote
  no-exp: forgot to undo the log or link
  no-two: forgot to multiply by 2
  p-for-eta: set η, not p, to 0.5
  probit-cures: thought probit mends asymmetry
  probit-or: took a probit for an odds ratio
  slopes-compare: compared slopes across links
  upside-down: divided the wrong way round
  within-two: missed a pattern in residuals
  wrong-link: used the wrong link
data: {d: beetles}
setup: |
  logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
compute: |
  with.link <- function(link) glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = link), data = d)
  fits <- list(logit, with.link("probit"), with.link("cloglog"))
  killed.at <- function(i, dose) predict(fits[[i]], data.frame(dose = dose), type = "response")
  colours <- c("blue", "green", "red")
  D <- sapply(fits, deviance)
  aic <- sapply(fits, AIC)

steps:
  - id: beetles
    kind: explain
    title: Beetles and a fumigant
    text: |
      Bliss (1935) reported how many beetles died after five hours in carbon disulphide gas, at
      {{nrow(d)}} doses. In `d`, `beetle` counts those exposed, and `killed` those that died: {{sum(d$killed)}} of {{sum(d$beetle)}} in all.

      Iwata (2025) gives `dose` no unit. It is the **log₁₀** of the concentration in mg/l, so
      {{min(d$dose) | .2f}} to {{max(d$dose) | .2f}} means {{10^min(d$dose) | .0f}} to {{10^max(d$dose) | .0f}} mg/l. The logistic curve is one S-shape that
      could join these points. Is it the right one?
    figure: |
      xx <- seq(min(d$dose), max(d$dose), length = 50)
      plot(xx, killed.at(1, xx), type = "l", col = "blue", ylim = c(0, 1), xlab = "dose (log10 mg/l)", ylab = "share killed")
      points(d$dose, d$killed / d$beetle, pch = 4)

  - id: tolerance
    kind: explain
    title: Where an S-curve comes from
    text: |
      Imagine that each beetle has a **tolerance**, the least dose that kills it. A dose then kills
      every beetle whose tolerance lies below it: the shaded area left of the dashed line.

      That area, plotted against dose, is a **cumulative distribution function** (CDF). Each shape
      of tolerance distribution gives its own S-curve. Here is a normal one.
    compute: |
      centre <- -coef(fits[[2]])[[1]] / coef(fits[[2]])[[2]]
      spread <- 1 / coef(fits[[2]])[[2]]
    figure: |
      par(mfrow = c(1, 2))
      curve(dnorm(x, centre, spread), 1.6, 1.95, col = "green", xlab = "tolerance", ylab = "density of beetles")
      below <- seq(1.6, 1.8, length = 40)
      polygon(c(1.6, below, 1.8), c(0, dnorm(below, centre, spread), 0), col = adjustcolor("green", 0.3), border = NA)
      abline(v = 1.8, lty = 2, col = "gray")
      curve(pnorm(x, centre, spread), 1.6, 1.95, col = "green", xlab = "dose", ylab = "share killed")
      points(1.8, pnorm(1.8, centre, spread), pch = 16)
      abline(v = 1.8, lty = 2, col = "gray")

  - id: three-links
    kind: explain
    title: Three curves
    text: |
      Three CDFs are in common use for turning η = β₀ + β₁ × dose into p. The first two are
      symmetric. The **complementary log-log** (cloglog) leaves 0 slowly, and nears 1 fast.

      | Link | Tolerances | p, in R |
      |---|---|---|
      | logit | logistic | `plogis(eta)` |
      | probit | normal | `pnorm(eta)` |
      | cloglog | minimum extreme-value | `1 - exp(-exp(eta))` |
    figure: |
      par(mfrow = c(1, 3))
      eta <- seq(-4, 4, length = 60)
      panel <- function(i, p, main) {
        plot(eta, p, type = "l", col = colours[i], ylim = c(0, 1), main = main, xlab = "η", ylab = "p")
        abline(h = 0.5, lty = 3, col = "gray")
      }
      panel(1, plogis(eta), main = "logit")
      panel(2, pnorm(eta), main = "probit")
      panel(3, 1 - exp(-exp(eta)), main = "cloglog")

  - id: which-way
    kind: choice
    title: Which way does a link go?
    text: |
      In a logistic model, `plogis` turns η into p. The link itself is the logit,
      log(p / (1 − p)), which turns p into η.

      The probit model has p = Φ(η), where Φ is the standard normal CDF, `pnorm` in R.
    question: What is the probit link function?
    options:
      - id: inverse-cdf
        text: The inverse of Φ, which takes a probability to η
        right: true
        feedback: In R it is `qnorm(p)`.
      - id: cdf-is-link
        text: Φ itself, which takes η to a probability
        feedback: That is the *inverse* link, the counterpart of `plogis`. A link starts from p.
      - id: link-to-dose
        text: The inverse of Φ, which takes p to the dose
        feedback: It gives η = β₀ + β₁ × dose. The link knows nothing of the covariates or their units.
    hints:
      - Follow the pattern of the logit. What goes in, and what comes out?
      - A link stretches the range from 0 to 1 over the whole number line, where the linear predictor lives.
    explanation: |
      As in lesson 9, the link is the inverse of the CDF. Any continuous, strictly
      increasing CDF will do. For cloglog, that inverse is η = log(−log(1 − p)), hence its name.

  - id: fit-probit
    kind: console
    title: Changing the link
    text: |
      The family takes the link as an argument, in quotation marks. With none, `binomial` uses
      the logit. Written out in full, the logistic fit is:

      ```
      glm(cbind(killed, beetle - killed) ~ dose,
          family = binomial(link = "logit"), data = d)
      ```
    show: coef(logit)
    question: Fit the same model with the probit link.
    answer: glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)
    wrong:
      - id: wrong-link
        value: glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
        feedback: That is the logit fit again. Name the new link inside `binomial()`.
      - id: cbind-total
        value: glm(cbind(killed, beetle) ~ dose, family = binomial(link = "probit"), data = d)
        feedback: The link is right, but the second column must count the survivors, not all the beetles.
    hints:
      - Only one word of the command has to change.
      - Write `link = "probit"`.
    explanation: |
      The scatter is still binomial, and there are still two parameters. Only the curve's shape has
      changed. From here on, the three fits are called `logit`, `probit` and `cloglog`.
    fresh: |
      d$killed <- rbinom(nrow(d), d$beetle, pnorm(19 * (d$dose - runif(1, 1.75, 1.785))))
      logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)

  - id: probit-mortality
    kind: number
    title: A probit prediction
    setup: |
      probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)
      cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
    text: |
      Prediction takes the same two steps with any link: find η, then turn it into p with
      that link's own CDF. At a dose of 1.8, the logit model predicts {{killed.at(1, 1.8) | .3f}}.
    show: coef(probit)
    compute: eta <- sum(coef(probit) * c(1, 1.8))
    question: What share of beetles does the probit model expect to die at a dose of 1.8?
    answer: pnorm(eta)
    digits: 3
    wrong:
      - id: wrong-link
        value: plogis(eta)
        feedback: You used the logistic curve. These coefficients were fitted for the normal CDF.
      - id: no-exp
        value: eta
        feedback: That is η, still on the link scale. Turn it into a probability.
      - id: complement
        value: 1 - pnorm(eta)
        feedback: That is the share that survives. The model's first column counts deaths.
    hints:
      - Find η = b₀ + b₁ × 1.8, and keep all its digits.
      - The normal CDF is `pnorm()`.
    explanation: |
      η = {{eta | .4f}}, and Φ(η) = {{answer}}. The two models have very different coefficients, because
      their η are on different scales. Their predictions are close.
    claims:
      Their predictions are close: abs(pnorm(eta) - killed.at(1, 1.8)) < 0.02
    fresh: |
      # The two predictions must be close, but not the same.
      for (attempt in 1:100) {
        d$killed <- rbinom(nrow(d), d$beetle, pnorm(19 * (d$dose - runif(1, 1.75, 1.785))))
        logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
        probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)
        at <- c(pnorm(sum(coef(probit) * c(1, 1.8))), plogis(sum(coef(logit) * c(1, 1.8))))
        if (abs(diff(at)) > 0.003 && abs(diff(at)) < 0.018 && at[1] > 0.6 && at[1] < 0.75) break
      }
      cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
      rm(at)

  - id: cloglog-mortality
    kind: number
    title: A cloglog prediction
    text: |
      The cloglog link is η = log(−log(1 − p)). Undone one step at a time, it gives

          p = 1 − exp(−exp(η))
    show: coef(cloglog)
    compute: eta <- sum(coef(cloglog) * c(1, 1.8))
    question: What share of beetles does the cloglog model expect to die at a dose of 1.8?
    answer: 1 - exp(-exp(eta))
    digits: 3
    wrong:
      - id: wrong-link
        value: plogis(eta)
        feedback: You used the logistic curve. Invert the link that was fitted.
      - id: complement
        value: exp(-exp(eta))
        feedback: That is the share that survives. Take it from 1.
      - id: no-exp
        value: eta
        feedback: That is η, still on the link scale. Put it into the formula.
    hints:
      - Find η first, then work outwards from the innermost bracket.
      - With your η in place of `eta`, type `1 - exp(-exp(eta))`.
    explanation: |
      η = {{eta | .4f}}, so p = {{answer | .3f}}. `predict(cloglog, data.frame(dose = 1.8), type = "response")`
      does both steps, and always uses the right link.
    fresh: |
      # Near these values of η, each slip gives its own answer.
      for (attempt in 1:100) {
        d$killed <- rbinom(nrow(d), d$beetle, 1 - exp(-exp(22 * (d$dose - runif(1, 1.78, 1.82)))))
        cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
        if (abs(sum(coef(cloglog) * c(1, 1.8)) - 0.1) < 0.25) break
      }
      logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
      probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)

  - id: no-odds-ratio
    kind: choice
    title: What a probit slope is not
    text: |
      Raise the dose by 0.01, starting from three different places. By what factor does each
      model multiply the odds of death?

      | From dose | logit | probit |
      |---|---|---|
      | 1.70 | {{or(1, 1.70) | .2f}} | {{or(2, 1.70) | .2f}} |
      | 1.77 | {{or(1, 1.77) | .2f}} | {{or(2, 1.77) | .2f}} |
      | 1.87 | {{or(1, 1.87) | .2f}} | {{or(2, 1.87) | .2f}} |

      For the logit, exp(0.01 × b₁) = {{exp(0.01 * coef(logit)[2]) | .2f}}. For the probit, it is {{exp(0.01 * coef(probit)[2]) | .2f}}.
    compute: or <- function(i, dose) exp(qlogis(killed.at(i, dose + 0.01)) - qlogis(killed.at(i, dose)))
    question: What does the probit's {{exp(0.01 * coef(probit)[2]) | .2f}} tell us?
    options:
      - id: not-an-or
        text: Nothing useful, as this number is not an odds ratio
        right: true
        feedback: The probit's odds ratio changes with the dose, and none in the table equals it.
      - id: probit-or
        text: The probit's odds ratio, averaged over doses
        feedback: It lies below every probit entry in the table, so it cannot be their average.
      - id: slopes-compare
        text: That the probit model finds the gas to be less deadly
        feedback: The two models predict nearly the same deaths. Their slopes differ because their η have different scales.
    hints:
      - Compare it with the probit column.
      - exp undoes a log. Is the probit's η the log of anything?
    explanation: |
      Only the logit makes exp(b₁) an odds ratio. For Iwata (2025), the probit's drawback is that it has
      no simple formula. With `pnorm` to hand, the loss of the odds ratio matters more.
    claims:
      Only the logit makes exp(b₁) an odds ratio: exp(0.01 * coef(probit)[2]) < min(or(2, c(1.7, 1.77, 1.87)))

  - id: tails
    kind: experiment
    title: Where the links part
    text: |
      At a dose of 1.8, the three models predict {{killed.at(1, 1.8) | .3f}}, {{killed.at(2, 1.8) | .3f}} and {{killed.at(3, 1.8) | .3f}}.
      The largest is only {{killed.at(1, 1.8) / killed.at(3, 1.8) | .2f}} times the smallest.

      The trial's doses ran from {{min(d$dose) | .2f}} to {{max(d$dose) | .2f}}, but the curves go on in both directions.
    question: Where will the predicted shares killed differ most, as a ratio?
    predictions: [At very low doses, "In the middle, where the curves are steepest", At very high doses]
    outcome: 1
    task: Slide the dose from end to end, and watch the ratio.
    compute: |
      xx <- seq(1.55, 2, length = 60)
      curves <- sapply(1:3, function(i) killed.at(i, xx))
      low <- sapply(1:3, function(i) killed.at(i, 1.6))
    controls:
      - {name: at, label: dose, from: 1.56, to: 2, by: 0.02, start: 1.8}
    update: p <- sapply(1:3, function(i) killed.at(i, at))
    figure: |
      par(mfrow = c(1, 2))
      matplot(xx, curves, type = "l", lty = 1:3, col = colours, ylim = c(0, 1), xlab = "dose (log10 mg/l)", ylab = "share killed")
      abline(v = at, col = "gray")
      points(d$dose, d$killed / d$beetle, pch = 16)
      legend("topleft", legend = c("logit", "probit", "cloglog"), lty = 1:3, col = colours)
      matplot(xx, curves, type = "l", lty = 1:3, col = colours, log = "y", xlab = "dose (log10 mg/l)", ylab = "the same, on a log scale")
      abline(v = at, col = "gray")
    readout: "logit {{p[1] | .3g}}, probit {{p[2] | .3g}}, cloglog {{p[3] | .3g}}. Largest / smallest: {{max(p) / min(p) | .1f}}."
    explanation: |
      The ratio is greatest at very low doses, where all three curves look like zero in the left panel. At 1.6 the logit
      gives {{low[1] | .4f}}, the probit {{low[2] | .4f}} and the cloglog {{low[3] | .4f}}: a factor of
      {{max(low) / min(low) | .0f}}. At very high doses, the shares that *survive* differ in the same way.
    claims:
      The ratio is greatest at very low doses: which.max(apply(curves, 1, max) / apply(curves, 1, min)) == 1

  - id: residuals
    kind: choice
    title: Which curve follows the data?
    text: |
      Standardised residuals, from `rstandard`, show small misfits better than curves do. With the right shape, they
      scatter about zero with no pattern, and mostly stay between −2 and 2.
    figure: |
      par(mfrow = c(1, 3))
      panel <- function(i, main) {
        plot(d$dose, rstandard(fits[[i]]), ylim = c(-2, 2), type = "n", main = main, xlab = "dose", ylab = "")
        abline(h = 0, lty = 3, col = "gray")
        points(d$dose, rstandard(fits[[i]]), pch = 16, col = colours[i])
      }
      panel(1, main = "logit")
      panel(2, main = "probit")
      panel(3, main = "cloglog")
    question: What do the three panels suggest?
    options:
      - id: asymmetric
        text: Logit and probit share a U-shaped misfit, which cloglog lessens
        right: true
        feedback: Both predict too few deaths at the two ends, and too many in the middle.
      - id: within-two
        text: The links do equally well, as no residual lies outside −2 to 2
        feedback: Size is only half of the check. Look at the order of the signs, from low dose to high.
      - id: probit-cures
        text: The logit has a U-shaped misfit, which probit and cloglog both remove
        feedback: The probit's panel is almost a copy of the logit's. Both curves are symmetric.
    hints:
      - Read each panel from left to right, noting which points lie above the line.
      - Which two panels look alike?
    explanation: |
      Mortality rises slowly at first and then finishes fast. A symmetric curve cannot do both.
    claims:
      A symmetric curve cannot do both: |
        all(sapply(1:2, function(i) all(residuals(fits[[i]])[c(1, 2, 7, 8)] > 0) && all(residuals(fits[[i]])[3:4] < 0))) &&
          D[3] < D[2] / 2 && max(abs(sapply(fits, rstandard))) < 2

  - id: no-test
    kind: choice
    title: Can we test the difference?
    text: |
      | Link | Parameters | Residual deviance D |
      |---|---|---|
      | logit | 2 | {{D[1] | .2f}} |
      | probit | 2 | {{D[2] | .2f}} |
      | cloglog | 2 | {{D[3] | .2f}} |

      A classmate subtracts cloglog's D from the logit's, and wants to refer the difference to χ².
    question: Is that a valid likelihood-ratio test?
    options:
      - id: not-nested
        text: No, as neither model is a special case of the other
        right: true
        feedback: No choice of β₀ and β₁ turns a cloglog curve into a logistic one.
      - id: df-one
        text: Yes, on 1 df, as the models differ in one thing, the link
        feedback: The df counts added parameters, and none was added. A link is not a parameter here.
      - id: df-resid
        text: Yes, on {{df.residual(logit)}} df, as both models have that many residual df
        feedback: That df belongs to each D alone. A difference follows χ² only when one model lies inside the other.
    hints:
      - In our earlier tests, how was the smaller model obtained from the larger?
      - Is there a coefficient that you could set to zero, to get one of these models from the other?
    explanation: The χ² test of G needs **nested** models. These are not nested, so we need another tool.

  - id: aic
    kind: number
    title: Comparing by AIC
    text: |
      AIC = −2ℓ + 2k needs no nesting. It asks only that the models be fitted to the same
      responses. The lower it is, the better we expect the model to predict new data.
    show: |
      logLik(logit)
      logLik(probit)
      logLik(cloglog)
    question: By how much is the cloglog model's AIC lower than the logit model's?
    answer: aic[1] - aic[3]
    decimals: 2
    wrong:
      - id: no-two
        value: (aic[1] - aic[3]) / 2
        feedback: That is the difference in ℓ. AIC doubles it.
      - id: g-aic
        value: aic[1] - aic[3] - 2
        feedback: You charged cloglog for an extra parameter. Both models have k = 2, so the penalties cancel.
      - id: wrong-link
        value: aic[2] - aic[3]
        feedback: That compares cloglog with the probit. The logit is the first line.
    hints:
      - Each model has an intercept and a slope. Work out both AICs, and subtract.
      - "`AIC(logit)` gives the first of them."
    explanation: |
      {{aic[1] | .2f}} − {{aic[3] | .2f}} = {{answer | .2f}}; the probit has {{aic[2] | .2f}}. A gap under about 2 says little, but
      this one clearly favours cloglog. With equal k, it is also the gap in D.
    claims:
      this one clearly favours cloglog: min(aic[1:2]) - aic[3] > 4
    fresh: |
      # The explanation needs cloglog to be clearly ahead.
      for (attempt in 1:100) {
        d$killed <- rbinom(nrow(d), d$beetle, 1 - exp(-exp(22 * (d$dose - runif(1, 1.78, 1.82)))))
        logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
        probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)
        cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
        if (min(AIC(logit), AIC(probit)) - AIC(cloglog) > 5 && abs(abs(AIC(logit) - AIC(probit)) - 1) < 0.9) break
      }

  - id: what-we-know
    kind: choice
    title: What have we shown?
    text: |
      Each dose had about {{mean(d$beetle) | .0f}} beetles, so we can also refer each D to χ² on {{df.residual(logit)}} df.
      That is a rough test, as few survivors are expected at the top doses.

      | Link | AIC | D | Fit-test P |
      |---|---|---|---|
      | logit | {{aic[1] | .1f}} | {{D[1] | .2f}} | {{P[1] | .3f}} |
      | probit | {{aic[2] | .1f}} | {{D[2] | .2f}} | {{P[2] | .3f}} |
      | cloglog | {{aic[3] | .1f}} | {{D[3] | .2f}} | {{P[3] | .3f}} |
    compute: P <- pchisq(D, df.residual(logit), lower.tail = FALSE)
    question: Which summary is justified?
    options:
      - id: best-of-three
        text: Cloglog describes these doses best, of the three links tried
        right: true
        feedback: That claims a ranking, for these candidates and these data, and no more.
      - id: aic-truth
        text: Tolerances follow the extreme-value distribution, as its AIC is lowest
        feedback: AIC only ranks the models that we offer it. Another lopsided curve might do as well.
      - id: gof-proves
        text: All three links are correct, as every P is above 0.05
        feedback: Three different curves cannot all be the true one. A fit test that does not reject confirms nothing.
    hints:
      - Which statements claim that a model is true?
      - Can a ranking, or a failure to reject, establish that?
    explanation: |
      The fit test rejects none of them, yet AIC and the residuals prefer cloglog. Say in your
      report that you tried three links, and how you chose.
    claims:
      The fit test rejects none of them: all(P > 0.05) && which.min(aic) == 3

  - id: ld50
    kind: number
    title: The dose that kills half
    text: |
      Poisons are compared by their **LD50**, the dose that kills 50%. Under the logit, p = 0.5
      where η = 0, so we solve

          b₀ + b₁ × dose = 0

      Remember that `dose` is the log₁₀ of the concentration.
    show: coef(logit)
    compute: half <- -coef(logit)[[1]] / coef(logit)[[2]]
    question: What is the logit model's LD50, in mg/l?
    answer: 10^half
    digits: 3
    accepted:
      - id: early-round
        value: 10^round(half, 3)
        feedback: You rounded the log dose first, which moves the last digit. Round last.
    wrong:
      - id: ld50-log
        value: half
        feedback: That is the LD50 on the log₁₀ scale. Turn it back into mg/l.
      - id: ld50-base
        value: exp(half)
        feedback: exp undoes a natural log. This is a log to base 10, so raise 10 to that power.
    hints:
      - Solve for the dose, then undo the logarithm.
      - The dose is −b₀/b₁. In R, 10 to the power x is `10^x`.
    explanation: |
      −b₀/b₁ = {{half | .4f}}, and 10 to that power is {{answer}} mg/l. The same formula serves the probit,
      since Φ(0) = 0.5 too.
    smaller_steps:
      - id: easy-solve
        kind: number
        question: Try easy numbers first. Which dose solves −6 + 4 × dose = 0?
        answer: 6 / 4
        decimals: 2
        constant: true
        wrong:
          - id: intercept-sign
            value: -6 / 4
            feedback: When −6 moves to the other side, it becomes +6.
          - id: upside-down
            value: 4 / 6
            feedback: From 4 × dose = 6, divide both sides by 4.
        hints:
          - Add 6 to both sides, and then divide by the slope.
        explanation: The dose is 6 / 4 = {{answer | .1f}}. In general, it is −b₀ / b₁.
      - id: log-dose
        kind: number
        question: Now use the coefficients shown. At what `dose` is η = 0?
        answer: half
        decimals: 4
        wrong:
          - id: intercept-sign
            value: -half
            feedback: The intercept is negative, so −b₀ is positive.
          - id: upside-down
            value: 1 / half
            feedback: Put the intercept on top, and divide by the slope.
        hints:
          - Change the sign of the intercept, and divide it by the number under `dose`.
        explanation: −b₀ / b₁ = {{answer | .4f}}. This is the log₁₀ of the concentration, not yet mg/l.
      - id: easy-power
        kind: number
        question: If `dose` were 2, what would the concentration be, in mg/l?
        answer: 10^2
        exact: true
        constant: true
        wrong:
          - id: ld50-log
            value: 2
            feedback: That is still the log₁₀. Raise 10 to that power.
          - id: ld50-base
            value: exp(2)
            feedback: '`exp` undoes a natural log. This log is to base 10.'
        hints:
          - To undo a log₁₀, raise 10 to that power. R writes a power with `^`.
        explanation: '`10^2` gives {{answer}}. Now do the same with your dose, {{half | .4f}}.'
    fresh: |
      d$killed <- rbinom(nrow(d), d$beetle, plogis(32 * (d$dose - runif(1, 1.74, 1.83))))
      logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
      probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)
      cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)

  - id: ld50-cloglog
    kind: number
    title: The LD50 under cloglog
    text: |
      The cloglog link is η = log(−log(1 − p)), with natural logs. Its curve is not symmetric, so
      begin by asking what η belongs to p = 0.5.
    show: coef(cloglog)
    compute: b <- coef(cloglog)
    question: What is the cloglog model's LD50, on the log₁₀ scale of `dose`?
    answer: (log(log(2)) - b[[1]]) / b[[2]]
    decimals: 3
    wrong:
      - id: ld50-cloglog
        value: -b[[1]] / b[[2]]
        feedback: That is where η = 0. Under cloglog, η = 0 gives p = 1 − exp(−1), which is 63%.
      - id: p-for-eta
        value: (0.5 - b[[1]]) / b[[2]]
        feedback: You set η to 0.5. It is p that equals 0.5, so pass it through the link first.
      - id: ld50-unit
        value: 10^((log(log(2)) - b[[1]]) / b[[2]])
        feedback: That is right in mg/l. This time, give its log₁₀.
    hints:
      - Put p = 0.5 into the link. Then solve b₀ + b₁ × dose = η.
      - η is `log(-log(0.5))`, and the dose is (η − b₀)/b₁.
    explanation: |
      η = {{log(log(2)) | .4f}}, so the dose is {{answer | .3f}}, or {{10^answer}} mg/l against the logit's
      {{10^(-coef(logit)[[1]] / coef(logit)[[2]])}}. In the middle of the data, the link hardly matters.
    claims:
      the link hardly matters: abs((log(log(2)) - b[[1]]) / b[[2]] + coef(logit)[[1]] / coef(logit)[[2]]) < 0.01
    smaller_steps:
      - id: half-eta
        kind: number
        question: Put p = 0.5 into the cloglog link. What is η?
        answer: log(log(2))
        decimals: 3
        constant: true
        wrong:
          - id: ld50-cloglog
            value: 0
            feedback: That is so for the logit and the probit, but not for cloglog. Use the formula.
          - id: p-for-eta
            value: 0.5
            feedback: That is p itself. Put it into the formula for η.
        hints:
          - Type `log(-log(1 - p))`, with 0.5 in place of `p`.
        explanation: η = {{answer | .4f}}. Half of the beetles die at the dose where b₀ + b₁ × dose has this value.
      - id: easy-solve
        kind: number
        question: Try easy numbers. Which dose solves −6 + 4 × dose = −1?
        answer: (-1 + 6) / 4
        decimals: 2
        constant: true
        wrong:
          - id: ld50-cloglog
            value: 6 / 4
            feedback: That makes the left side 0. Here it must be −1.
          - id: intercept-sign
            value: (-1 - 6) / 4
            feedback: When −6 moves to the other side, it becomes +6.
        hints:
          - Add 6 to both sides, and then divide by the slope.
        explanation: (−1 + 6) / 4 = {{answer | .2f}}, which is (η − b₀) / b₁. Now use η = {{log(log(2)) | .4f}} and the coefficients shown.
    fresh: |
      # The explanation needs the two links to give nearly the same LD50.
      for (attempt in 1:100) {
        d$killed <- rbinom(nrow(d), d$beetle, 1 - exp(-exp(22 * (d$dose - runif(1, 1.77, 1.84)))))
        logit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial, data = d)
        cloglog <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
        if (abs((log(log(2)) - coef(cloglog)[1]) / coef(cloglog)[2] + coef(logit)[1] / coef(logit)[2]) < 0.009) break
      }
      probit <- glm(cbind(killed, beetle - killed) ~ dose, family = binomial(link = "probit"), data = d)

  - id: extrapolate
    kind: choice
    title: Beyond the data
    text: |
      You are asked whether a leak of {{10^1.6 | .0f}} mg/l (dose 1.6) would kill fewer than 1 beetle in 100,
      the horizontal line. The logit predicts {{killed.at(1, 1.6) | .4f}}, the probit {{killed.at(2, 1.6) | .4f}} and the cloglog {{killed.at(3, 1.6) | .4f}}.
      The lowest dose tested was {{min(d$dose) | .2f}}.
    figure: |
      xx <- seq(1.6, 1.73, length = 40)
      matplot(xx, sapply(1:3, function(i) killed.at(i, xx)), type = "l", lty = 1:3, lwd = 2, col = colours, log = "y", yaxt = "n",
              xlab = "dose (log10 mg/l)", ylab = "share killed (log)")
      axis(2, at = c(0.001, 0.01, 0.1), labels = c("0.001", "0.01", "0.1"))
      abline(h = 0.01, v = min(d$dose), col = "gray")
      text(min(d$dose), 0.001, labels = "doses tested →", pos = 4)
      points(d$dose[d$dose < 1.73], (d$killed / d$beetle)[d$dose < 1.73], pch = 4)
      legend("bottomright", legend = c("logit", "probit", "cloglog", "data"), lty = c(1:3, NA), lwd = 2, pch = c(NA, NA, NA, 4),
             col = c(colours, "black"))
    question: What should you answer?
    options:
      - id: cannot-tell
        text: We cannot tell without testing the gas at lower doses
        right: true
        feedback: Out there, the answer comes from the link that we assume, not from any beetle.
      - id: aic-truth
        text: No, since the link that has the lowest AIC predicts more
        feedback: AIC judged the curves at the doses tested. It has seen nothing of their tails.
      - id: majority
        text: Yes, since two of the three links predict fewer
        feedback: Models are not votes. Those two are also the ones that followed the data less well.
    hints:
      - Where are the data points, and where is the question?
      - What evidence do we have about the shape of the curve at 1.6?
    explanation: |
      The links fall on both sides of 1 in 100. This is **extrapolation**, and a confidence
      interval from any one model would hide the doubt about the link.
    claims:
      The links fall on both sides of 1 in 100: killed.at(3, 1.6) > 0.01 && killed.at(1, 1.6) < 0.01 && killed.at(2, 1.6) < 0.01

  - id: recap
    kind: explain
    title: Recap
    text: |
      - A link takes p to η. **Logit** and **probit** are symmetric; **cloglog** is not.
      - Only the logit makes exp(b₁) an odds ratio.
      - Different links are not nested. Compare them by AIC and residuals.
      - They agree in the middle of the data, and can differ greatly beyond it.

      ```
      cloglog <- glm(cbind(killed, beetle - killed) ~ dose,
                     family = binomial(link = "cloglog"), data = d)
      predict(cloglog, data.frame(dose = 1.8), type = "response")
      plot(d$dose, rstandard(cloglog))
      AIC(logit) - AIC(cloglog)
      10^(-coef(logit)[1] / coef(logit)[2])   # LD50, for logit or probit
      ```

quiz:
  - id: predict-share
    title: A prediction
    teaches: probit-mortality
    stories:
      - {subjects: weed seedlings, agent: herbicide}
      - {subjects: mosquito larvae, agent: larvicide}
      - {subjects: mites, agent: plant oil}
    setup: |
      d <- data.frame(dose = 1:7, n = 40)
      d$killed <- rbinom(7, 40, pnorm(runif(1, 0.4, 0.7) * (d$dose - runif(1, 3.3, 4.7))))
      fit <- glm(cbind(killed, n - killed) ~ dose, family = binomial(link = "probit"), data = d)
      at <- sample(c(1.5, 2.5, 5.5, 6.5), 1)
    compute: eta <- sum(coef(fit) * c(1, at))
    require:
      - abs(eta) > 0.3 && abs(eta) < 1.5
    text: Batches of {{subjects}} received seven doses of {{agent}}. Deaths were fitted with the **probit** link.
    show: coef(fit)
    parts:
      - id: share
        kind: number
        question: What proportion is expected to die at a dose of {{at | .1f}}?
        answer: pnorm(eta)
        decimals: 3
        wrong:
          - {id: wrong-link, value: plogis(eta), feedback: That is the logistic curve. The probit needs `pnorm`.}
          - {id: no-exp, value: eta, feedback: That is η. Turn it into a probability.}
          - {id: complement, value: 1 - pnorm(eta), feedback: That is the share that survives.}
        hints:
          - First find η at this dose from the two coefficients. The probit link turns η into p with the normal CDF.
          - Use `pnorm(intercept + slope * dose)`, with the two coefficients and the dose in the question.
        explanation: η = {{eta | .4f}}, and Φ(η) = {{answer | .3f}}.

  - id: half-dose
    title: An LD50
    teaches: ld50-cloglog
    stories:
      - {subjects: water fleas, agent: copper}
      - {subjects: snails, agent: a molluscicide}
    setup: |
      d <- data.frame(dose = seq(0.6, 1.8, by = 0.2), n = 50)
      d$killed <- rbinom(7, 50, 1 - exp(-exp(runif(1, 2.2, 3.2) * (d$dose - runif(1, 1.2, 1.5)))))
      fit <- glm(cbind(killed, n - killed) ~ dose, family = binomial(link = "cloglog"), data = d)
    compute: b <- coef(fit)
    text: |
      Deaths of {{subjects}} exposed to {{agent}} were fitted with the **cloglog** link,
      η = log(−log(1 − p)). `dose` is the log₁₀ of the concentration in mg/l.
    show: coef(fit)
    parts:
      - id: log-dose
        kind: number
        name: half
        question: At what value of `dose` are half expected to die?
        answer: (log(log(2)) - b[[1]]) / b[[2]]
        decimals: 3
        wrong:
          - {id: ld50-cloglog, value: "-b[[1]] / b[[2]]", feedback: "That is where η = 0, which under cloglog means 63%."}
          - {id: p-for-eta, value: "(0.5 - b[[1]]) / b[[2]]", feedback: "It is p that equals 0.5, not η. Pass it through the link first."}
        hints:
          - Under cloglog, p = 0.5 does not give η = 0. Put p = 0.5 into the link to find η.
          - η is `log(-log(1 - 0.5))`. The dose is (η − intercept) / slope. Keep the intercept's minus sign.
        explanation: p = 0.5 gives η = {{log(log(2)) | .4f}}, and (η − b₀)/b₁ = {{answer | .3f}}.
      - id: concentration
        kind: number
        question: What is that LD50 in mg/l?
        answer: 10^half
        digits: 2
        wrong:
          - {id: ld50-log, value: half, feedback: That is still the log₁₀ of the concentration.}
          - {id: ld50-base, value: exp(half), feedback: "The log is to base 10, so raise 10 to that power."}
        hints:
          - The `dose` at which half die is a log to base 10. You need to undo that log.
          - Use `10^dose`, with the value that you found in place of `dose`.
        explanation: 10 to the power {{half | .3f}} is {{answer}} mg/l.

  - id: rank-links
    title: Two links compared
    teaches: aic
    stories:
      - {outcome: seeds killed, cause: heating time}
      - {outcome: buds damaged, cause: hours of frost}
    setup: |
      d <- data.frame(x = 1:8, n = 70)
      truth <- if (runif(1) < 0.5) plogis(1.1 * (d$x - 4.5)) else 1 - exp(-exp(0.7 * (d$x - 5)))
      d$y <- rbinom(8, 70, truth)
    compute: |
      aic <- sapply(c("logit", "cloglog"), function(link) AIC(glm(cbind(y, n - y) ~ x, family = binomial(link = link), data = d)))
      gap <- aic[[1]] - aic[[2]]
    require:
      - abs(gap) < 1.2 || (abs(gap) > 4.5 && abs(gap) < 12)
    text: |
      The share of {{outcome}} was modelled against {{cause}}, once with each link. AIC is
      {{aic[[1]] | .1f}} for the logit and {{aic[[2]] | .1f}} for cloglog.
    parts:
      - id: verdict
        kind: choice
        question: What should the report say?
        options:
          - {id: logit, text: The data clearly favour the logit, right: gap < -2, feedback: That needs the logit's AIC to be lower by well over 2.}
          - {id: cloglog, text: The data clearly favour cloglog, right: gap > 2, feedback: That needs cloglog's AIC to be lower by well over 2.}
          - {id: cannot-tell, text: The data hardly separate the two links, right: abs(gap) <= 2, feedback: That is the verdict when the AICs lie within about 2.}
          - {id: df-one, text: The gap must first be tested against χ² on 1 df, feedback: "The models are not nested, so that test does not apply."}
        hints:
          - Neither model is nested in the other, so compare them by AIC. Which is lower, and by how much?
          - The lower AIC is better, but a difference of less than about 2 is too small to favour either model.
        explanation: Lower AIC is better, and a gap under about 2 says little. Here it is {{abs(gap) | .1f}}.

  - id: odds-step
    title: Which fit gives an odds ratio?
    teaches: no-odds-ratio
    stories:
      - {outcome: flowering, cause: weeks of cold}
      - {outcome: hatching, cause: days of soaking}
    setup: |
      d <- data.frame(x = 1:6, n = 35)
      d$y <- rbinom(6, 35, plogis(runif(1, 0.5, 1.1) * (d$x - 3.5)))
      logit <- glm(cbind(y, n - y) ~ x, family = binomial, data = d)
      probit <- glm(cbind(y, n - y) ~ x, family = binomial(link = "probit"), data = d)
    text: The chance of {{outcome}} was modelled against {{cause}} (x), with two links.
    show: |
      coef(probit)
      coef(logit)
    parts:
      - id: ratio
        kind: number
        question: One fit has the same odds ratio for every unit step in x. What is that odds ratio?
        answer: exp(coef(logit)[[2]])
        digits: 3
        wrong:
          - {id: wrong-link, value: "exp(coef(probit)[[2]])", feedback: "A probit slope is not a log odds ratio, so its exp is no odds ratio."}
          - {id: no-exp, value: "coef(logit)[[2]]", feedback: That is the log of the odds ratio.}
        hints:
          - A slope is a log odds ratio only if η is the log odds. For which of the two links is that so?
          - The logit is the log odds. Take the slope of `x` from that fit, and put it into `exp()`.
        explanation: Only the logit's η is a log odds. exp({{coef(logit)[[2]] | .4f}}) = {{answer}}.
