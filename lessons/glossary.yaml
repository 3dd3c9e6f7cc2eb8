terms:
  - id: aic
    title: AIC (Akaike's information criterion)
    text: |
      AIC = −2ℓ + 2k, where ℓ is the maximised log-likelihood and k counts the parameters, intercept
      included. Among models of the same data, the one with the lowest AIC is expected to predict
      new data best. It is a ranking, not a test, and does not show that any model is true.

  - id: alternative-hypothesis
    title: alternative hypothesis
    text: |
      The hypothesis set against the null hypothesis, such as "seed number depends on plant size"
      (β₁ ≠ 0). In a likelihood-ratio test it is represented by the larger model.

  - id: analysis-of-deviance
    title: analysis of deviance
    text: |
      A table that compares nested models by their drops in residual deviance, G, as in
      `anova(fit0, fit1, test = "Chisq")`. Given a single model, `anova` adds its terms one at a
      time, so each row allows only for the terms above it. Since R 4.4 it gives P-values unasked: by χ²,
      or by F where φ is estimated.

  - id: asymmetry-of-testing
    title: asymmetry of testing
    text: |
      A test can reject the null hypothesis, but cannot establish it. P ≥ α may mean that there is
      no effect, or that the study was too small to find it. A confidence interval shows which
      effects remain compatible with the data.

  - id: bernoulli-distribution
    title: Bernoulli distribution
    text: |
      The distribution of one yes-or-no outcome: 1 with probability p, and otherwise 0. Its mean is
      p and its variance is p(1 − p).

  - id: binary-data
    title: binary data
    text: |
      Data in which each observation has one of two outcomes, such as infected or not, coded 1 and
      0. Observations with the same covariates can be grouped as "y out of n". Grouping changes the
      residual deviance D, but not the estimates or G.

  - id: binomial-distribution
    title: binomial distribution
    text: |
      The distribution of the number of successes in n independent trials, each with the same
      probability p. Its mean is np and its variance is np(1 − p). In `glm`, give the response as
      `cbind(successes, failures)`.

  - id: chi-squared-distribution
    title: chi-squared distribution, χ²
    text: |
      The distribution of a sum of squares of independent standard normal values; their number is
      its df, and also its mean. If the null model is true and the sample is large, G follows it
      approximately, with df equal to the number of added parameters. P is the area to the right of
      G, `pchisq(G, df, lower.tail = FALSE)`.

  - id: complementary-log-log
    title: complementary log-log (cloglog)
    text: |
      The link η = log(−log(1 − p)), whose inverse is p = 1 − exp(−exp(η)). Its curve is not
      symmetric: it leaves 0 slowly and approaches 1 quickly. At η = 0, p is about 0.63, not 0.5.

  - id: confidence-interval
    title: confidence interval
    text: |
      A range of parameter values that are compatible with the data, given the model. A 95% interval
      comes from a method that captures the true value in about 95% of repeated studies; the 95%
      describes the method, not this one interval. The Wald interval is b ± 1.96 SE, whereas
      `confint` gives a GLM's profile-likelihood interval.

  - id: count-data
    title: count data
    text: |
      Data that say how many: 0, 1, 2 and so on. Counts with no fixed upper limit, such as seeds on
      a plant, suggest a Poisson model. Counts out of a known total suggest a binomial one.

  - id: covariate
    title: covariate (predictor), x
    text: |
      A variable used to explain or predict the response, such as plant size or treatment. It is
      also called an explanatory variable, and stands to the right of `~` in a formula.

  - id: credible-interval
    title: credible interval
    text: |
      A range that holds a stated share, often 95%, of a parameter's posterior distribution. Unlike
      a confidence interval, it is a probability statement about the parameter, given the model and
      the prior.

  - id: critical-value
    title: critical value
    text: |
      The value that a test statistic must exceed for the null hypothesis to be rejected. For G it
      cuts off the top share α of the null distribution. For χ² on 1 df and α = 0.05 it is 3.84,
      `qchisq(0.95, 1)`.

  - id: cumulative-distribution-function
    title: cumulative distribution function (CDF), F
    text: |
      F(x) is the probability of a value of x or less, so it climbs from 0 to 1. A model for binary
      data uses a continuous, strictly increasing CDF to turn η into a probability, p = F(η). The
      link function is the **inverse** of that CDF.

  - id: defoliation
    title: defoliation
    text: |
      The loss or removal of a plant's leaves. In the cotton experiment, set percentages of leaf
      area were removed to imitate damage by pests, and the bolls were then counted.

  - id: degrees-of-freedom
    title: degrees of freedom, df
    text: |
      For G, the number of parameters that the larger model adds. For the residual deviance D, the
      number of rows of data minus the number of parameters, intercept included. With grouped
      binomial data each group is one row, and a group with no trials does not count.

  - id: deviance
    title: deviance
    text: |
      A measure of how badly a model fits, with two meanings: Kubo (2008) uses the word for −2ℓ,
      whereas R and Iwata (2025) use it for the residual deviance D. For the same data the two
      differ by a constant, so both give the same G. It plays the part of the residual sum of
      squares in ordinary regression, not that of R².

  - id: deviance-residual
    title: deviance residual
    text: |
      The square root of one observation's contribution to the residual deviance D, with the sign of
      y − μ. The **squares** of these residuals add up to D. Plot them against the fitted values,
      not against y.

  - id: dispersion
    title: dispersion, φ
    text: |
      The variance of the response about its mean, divided by the variance that the Poisson or
      binomial model expects. These models assume φ = 1. It is estimated by X²/df, the sum of the
      squared Pearson residuals divided by the residual degrees of freedom.

  - id: drop-in-deviance
    title: drop in deviance, G
    text: |
      The residual deviance of a smaller model minus that of a larger model in which it is nested:
      G = D₀ − D₁ = 2(ℓ₁ − ℓ₀). It cannot be negative, and a **large** G counts against the smaller
      model. It measures improvement, and does not show that the larger model fits well.

  - id: exp
    title: exp, the exponential function
    text: |
      exp(x) is the number e, about 2.718, raised to the power x: exp(0) = 1, exp(1) is about 2.72
      and exp(−1) about 0.368. It is always positive, and it undoes `log`. It turns adding into
      multiplying, exp(a + b) = exp(a) × exp(b), which is why a slope on the log scale becomes a
      ratio.

  - id: experimental-unit
    title: experimental unit
    text: |
      The smallest thing to which a treatment is assigned independently. If a treatment is given to
      whole pots, the unit is the pot, however many plants grow in it. Count units, not rows of
      data, to see how well an experiment is replicated.

  - id: fitted-value
    title: fitted value
    text: |
      A model's estimate of the mean response μ, or of the probability p, for one row of the data.
      It is the linear predictor passed through the inverse of the link. `fitted(fit)` gives these
      values, whereas `predict(fit)` gives η unless you add `type = "response"`.

  - id: fixed-effect
    title: fixed effect
    text: |
      An effect that is estimated as a coefficient in its own right, such as that of a dose or a
      treatment. A random effect, by contrast, is modelled as a draw from a distribution.

  - id: glmm
    title: generalized linear mixed model (GLMM)
    text: |
      A GLM whose linear predictor holds random effects as well as fixed effects. It allows for
      unmeasured differences between plants, pots or plates, which can cause overdispersion and make
      observations from the same group alike.

  - id: glm
    title: generalized linear model (GLM)
    text: |
      A model with three parts: a distribution for the response, a linear predictor η, and a link
      function that joins the mean to η. Poisson regression, logistic regression and ordinary linear
      regression are all GLMs. R fits them with `glm`.

  - id: goodness-of-fit
    title: goodness of fit
    text: |
      How well a model agrees with the data. One test compares D with χ² on the residual df, but
      this approximation needs large expected counts and does not work for 0/1 data. A large P does
      not confirm the model, and a P very near 1 suggests underdispersion.

  - id: histogram
    title: histogram
    text: |
      A picture of how values are spread: each bar's height counts the values that fall in its
      interval.

  - id: interaction
    title: interaction
    text: |
      A term that lets the effect of one covariate, on the link scale, depend on the value of
      another. In a formula, `a:b` is the interaction, and `a * b` means `a + b + a:b`.

  - id: intercept
    title: intercept, β₀
    text: |
      The value of the linear predictor when every numerical covariate is 0 and every factor is at
      its reference level. There, exp(β₀) is the mean count under a log link, and the odds (not an
      odds ratio) under a logit link. Testing whether it is 0 is seldom of interest.

  - id: irls
    title: iteratively reweighted least squares (IRLS)
    text: |
      The method by which `glm` finds the maximum likelihood estimates. From the current fit it
      computes a working response and a weight for each observation, and then fits a weighted linear
      regression. It repeats this until the residual deviance stops changing.

  - id: ld50
    title: LD50 (median lethal dose)
    text: |
      The dose at which half of the individuals are expected to die. With dose as the only covariate
      it is estimated by −b₀/b₁ for the logit and probit links, and by (log(log(2)) − b₀)/b₁ for
      cloglog. If dose was entered as log₁₀, raise 10 to this power to return to the original units.

  - id: leverage
    title: leverage, h
    text: |
      How strongly an observation pulls its own fitted value towards itself, from 0 to 1. With high
      leverage, a residual is small even where the model is wrong. `hatvalues(fit)` gives it.

  - id: likelihood
    title: likelihood, L
    text: |
      The probability of the observed data (for a continuous response, their density), seen as a
      function of the parameters while the data stay fixed. For independent observations it is the
      product of their separate probabilities. It is not the probability that a parameter value is
      true.

  - id: likelihood-ratio-test
    title: likelihood-ratio test (LRT)
    text: |
      A test of a smaller model against a larger one in which it is nested. Its statistic is the
      drop in deviance, G = 2(ℓ₁ − ℓ₀), and a **large** G rejects the smaller model. P comes from
      the χ² approximation or from a parametric bootstrap.

  - id: linear-predictor
    title: linear predictor, η
    text: |
      The sum η = β₀ + β₁x₁ + β₂x₂ + …, in which the effects of the covariates add up. It is on the
      link scale, so apply the inverse of the link to get a mean or a probability.

  - id: link-function
    title: link function
    text: |
      The function that turns the mean μ, or the probability p, into the linear predictor η. The
      usual links are the log for counts and the logit for probabilities. It transforms the mean,
      not the data, so a count of 0 is allowed under a log link.

  - id: log
    title: log, the natural logarithm
    text: |
      log(x) is the power to which e, about 2.718, must be raised to give x, so it undoes `exp`.
      Only a positive x has one: log(1) = 0, log(2) is about 0.693 and log(0.5) about −0.693. It
      turns multiplying into adding, log(a × b) = log(a) + log(b). On a calculator it is the "ln"
      key; the "log" key uses base 10, which is `log10` in R.

  - id: log-likelihood
    title: log-likelihood, ℓ
    text: |
      The natural logarithm of the likelihood; for independent observations, the sum of their log
      probabilities. Higher means a closer fit to the same data, so −10 is better than −20.
      `logLik(fit)` gives its value at the estimates, the maximised log-likelihood.

  - id: logistic-regression
    title: logistic regression
    text: |
      A GLM for binary or binomial data with the logit link, fitted with `family = binomial`. Each
      slope β is a log odds ratio. A rise of one unit in its covariate multiplies the odds by
      exp(β), with the other covariates held fixed.

  - id: logit
    title: logit
    text: |
      The log of the odds, η = log(p/(1 − p)). It stretches probabilities between 0 and 1 over the
      whole number line, and p = 0.5 becomes 0. Its inverse is the logistic curve,
      p = 1/(1 + exp(−η)), which is `plogis` in R.

  - id: mcmc
    title: Markov chain Monte Carlo (MCMC)
    text: |
      A way to sample from a posterior distribution by a chain of random steps, each starting where
      the last ended. In a long enough run, the values visited follow the posterior. Neighbouring
      draws are alike and early ones depend on the starting point, so the chain must be checked.

  - id: maximum-likelihood
    title: maximum likelihood estimation
    text: |
      Estimating parameters by the values that make the likelihood largest: those under which the
      observed data are most probable. For Poisson counts with one common mean λ, the estimate is
      the sample mean.

  - id: mean
    title: mean, μ or λ
    text: |
      The average. A sample's mean is its total divided by its size. A model's mean, written μ (or λ
      for a Poisson distribution), is the average that it expects in the long run.

  - id: model-selection
    title: model selection
    text: |
      Choosing among candidate models of the same data, often by AIC, which aims at good prediction.
      A test has a different aim, to limit type I errors, so the two can disagree. With one added
      parameter, AIC prefers the larger model once G exceeds 2, but the χ² test at α = 0.05 needs
      3.84.

  - id: nested
    title: nested models
    text: |
      Two models of the same data, of which the smaller is the larger with some parameters fixed,
      usually at 0. For example, `y ~ 1` is nested in `y ~ x`. The same formula with two different
      links does not give nested models, so compare those by AIC, not by a likelihood-ratio test.

  - id: null-deviance
    title: null deviance, D₀
    text: |
      The residual deviance of the model with an intercept and no covariates. `summary` prints it
      above the fitted model's own D. The difference between them is the G that tests all the slopes
      together.

  - id: null-distribution
    title: null distribution
    text: |
      The distribution that a test statistic would have over repeated studies if the null hypothesis
      were true. The P-value and the critical value are both read from it. For G it can be simulated
      by a parametric bootstrap, or approximated by χ².

  - id: null-hypothesis
    title: null hypothesis
    text: |
      The hypothesis that a test assumes in order to compute P, usually that an effect is absent
      (β₁ = 0). We reject it or do not reject it. Not rejecting it does not show that it is true.

  - id: null-model
    title: null model
    text: |
      In a test, the smaller model, which represents the null hypothesis. Often it is `y ~ 1`, which
      has only an intercept and gives every observation the same mean. R's "null deviance" refers to
      this intercept-only model.

  - id: odds
    title: odds
    text: |
      The probability that something happens, divided by the probability that it does not:
      p/(1 − p). A probability of 0.2 gives odds of 0.25, or 1 to 4. To go back, use
      p = odds/(1 + odds).

  - id: odds-ratio
    title: odds ratio, OR
    text: |
      The odds in one group divided by the odds in another; 1 means no difference. In logistic
      regression, exp(β₁) is the odds ratio for a rise of one unit in x, with the other covariates
      held fixed. It is not a risk ratio, though the two are close when the outcome is rare in both
      groups.

  - id: offset
    title: offset
    text: |
      A term of the linear predictor whose coefficient is fixed at 1 instead of being estimated. In
      Poisson regression, `offset(log(area))` makes the mean count proportional to area, so that the
      coefficients describe counts per unit area. An offset can also hold a slope at a chosen value,
      as in profile likelihood.

  - id: overdispersion
    title: overdispersion
    text: |
      More scatter about the fitted values than the Poisson or binomial model allows (φ > 1), often
      from unmeasured differences between individuals or groups. If it is ignored, standard errors
      and P-values come out too small. A quasi family or a GLMM can allow for it; a parametric
      bootstrap from the same model cannot.

  - id: p-value
    title: P-value, P
    text: |
      The probability, if the null hypothesis and the rest of the model are true, of a test
      statistic at least as extreme as the one observed. It is not the probability that the null
      hypothesis is true, or that chance alone produced the result. Nor does it measure the size of
      an effect.

  - id: parameter
    title: parameter
    text: |
      An unknown number in a model, such as a mean λ or a slope β₁, that is estimated from the data.
      The lessons write b₁ for the estimate of β₁, and k for the number of parameters estimated.

  - id: parametric-bootstrap
    title: parametric bootstrap
    text: |
      Simulating many data sets from a fitted model, and analysing each as the observed one was
      analysed. For a test, simulate from the fitted **null** model, refit both models, and estimate
      P by the share of replicates whose G is at least the observed one. It needs no χ²
      approximation, but still assumes the model's distribution.

  - id: pearson-residual
    title: Pearson residual
    text: |
      The difference y − μ divided by the standard deviation that the model expects; for a Poisson
      count, (y − μ)/√μ. The squares of these residuals add up to Pearson's X², from which the
      dispersion φ is estimated.

  - id: poisson-distribution
    title: Poisson distribution
    text: |
      A distribution for counts 0, 1, 2, … with no upper limit, in which the count y has probability
      `exp(-λ) * λ^y / factorial(y)`. Its one parameter, λ, is both its mean and its variance. The
      mean need not be small.

  - id: poisson-regression
    title: Poisson regression
    text: |
      A GLM for counts, with the Poisson distribution and usually the log link: λ = exp(β₀ + β₁x). A
      rise of one unit in x multiplies the mean count by exp(β₁), and a rise of c units by exp(cβ₁).

  - id: posterior
    title: posterior distribution
    text: |
      In Bayesian inference, the probability distribution of a parameter after the data have been
      seen. It is proportional to the prior times the likelihood.

  - id: potato-blight
    title: potato blight
    text: |
      Late blight, a disease of potatoes that is caused by the water mould *Phytophthora infestans*
      and spreads in cool, wet weather. In the blight data, the response is 1 for a year with an
      outbreak and 0 for a year without.

  - id: power
    title: power
    text: |
      The probability that a test rejects the null hypothesis when an effect of a stated size is
      real; it is 1 minus the type II error rate. It grows with the sample size, the size of the
      effect and α. It is not 1 − P.

  - id: prior
    title: prior distribution
    text: |
      In Bayesian inference, the probability distribution given to a parameter before the data are
      taken into account. The fewer the data, the more it affects the posterior.

  - id: probability-mass-function
    title: probability mass function
    text: |
      The rule that gives the probability of each possible value of a discrete variable, such as a
      count. These probabilities add up to 1. In R, `dpois` and `dbinom` are examples.

  - id: probit
    title: probit
    text: |
      The link η = Φ⁻¹(p), where Φ is the cumulative distribution function of the standard normal
      distribution; in R, p is `pnorm(eta)`. Its curve is much like the logit's, but nears 0 and 1
      sooner. With this link, exp(β₁) is not an odds ratio.

  - id: profile-likelihood
    title: profile likelihood
    text: |
      The highest likelihood that can be reached with one parameter held at a given value and all
      the others refitted. The 95% profile interval, from `confint`, holds the values at which the
      residual deviance is within 3.84 of its minimum. It matches the likelihood-ratio test, not the
      Wald test, and need not be symmetric.

  - id: pseudoreplication
    title: pseudoreplication
    text: |
      Treating observations that share an experimental unit, such as two plants in one pot, as
      independent replicates of the treatment. It usually makes standard errors and P-values too
      small. Analyse one value for each unit, or give the units a random effect.

  - id: quasi-family
    title: quasi family
    text: |
      `family = quasipoisson` or `quasibinomial`, which estimates the dispersion φ instead of fixing
      it at 1. The coefficients stay the same, and their standard errors are multiplied by √φ.
      Compare nested models with an F test; there is no AIC.

  - id: quasi-likelihood
    title: quasi-likelihood
    text: |
      A way to fit a model by stating only its mean and how the variance depends on that mean, such
      as variance = φμ. It names no full distribution, so there is no true likelihood and no
      ordinary AIC. R's quasi families use it.

  - id: random-effect
    title: random effect
    text: |
      An unmeasured shift in the linear predictor that is shared by the observations of one group,
      such as a plate or a pot. The shifts are modelled as draws from a distribution, usually normal
      with mean 0. The parameter to estimate is their standard deviation.

  - id: regression-coefficient
    title: regression coefficient (slope), β₁
    text: |
      The change in the linear predictor when one covariate rises by one unit and the others stay
      fixed; its estimate is written b₁. Under a log link, exp(β₁) is a ratio of means. Under a
      logit link it is an odds ratio.

  - id: reject
    title: reject
    text: |
      To decide against the null hypothesis because P is below the significance level α. The result
      is then called statistically significant, which need not mean large or important. Otherwise we
      "do not reject", which is not a finding that the null hypothesis is true.

  - id: replicate
    title: replicate
    text: |
      In a bootstrap, one simulated data set, or the statistic computed from it. More of these
      reduce simulation noise, but add no evidence. In an experiment, the word means one of several
      experimental units given the same treatment, and more of those do add evidence.

  - id: residual-deviance
    title: residual deviance, D
    text: |
      Twice the amount by which a model's maximised log-likelihood falls short of the saturated
      model's: D = 2(ℓ of the saturated model − ℓ). It is 0 for a perfect fit, and is what
      `deviance(fit)` gives. AIC starts from −2ℓ, not from D.

  - id: response
    title: response, y
    text: |
      The variable that a model describes or predicts, such as the number of seeds on a plant. It
      stands to the left of `~` in a formula. The kind of values it can take guides the choice of
      distribution.

  - id: risk-ratio
    title: risk ratio
    text: |
      The probability of an outcome in one group divided by its probability in another, also called
      the relative risk. The same odds ratio gives different risk ratios at different baseline
      risks. The risk ratio is never further from 1 than the odds ratio is.

  - id: saturated-model
    title: saturated model (full model)
    text: |
      The model with one parameter for each row of data, so that every fitted value equals the
      observed one. It has the highest possible likelihood, and D = 0. It is a yardstick for other
      models: it copies the noise too, and so predicts poorly.

  - id: separation
    title: separation
    text: |
      In a model for binary data, the case in which the covariates divide the 0s from the 1s
      perfectly, or perfectly apart from ties; a group with its own parameter and only 0s is an
      example. The likelihood keeps rising as a coefficient heads for plus or minus infinity, so no
      finite estimate exists. The huge estimate and standard error that R prints, and their Wald
      test, mean nothing.

  - id: significance-level
    title: significance level, α
    text: |
      The threshold, chosen before seeing the data, below which a P-value rejects the null
      hypothesis. It sets the long-run rate of false alarms when the null hypothesis is true, not
      the chance that one particular rejection is wrong. The usual 0.05 is only a convention.

  - id: significant-digits
    title: significant digits
    text: |
      The digits of a number, counted from the first one that is not 0. To three significant digits,
      0.012345 is 0.0123, 2.996 is 3.00 and 1,234 is 1,230; `signif(x, 3)` rounds in this way.
      Decimal places are counted from the decimal point instead. Keep more digits while you work,
      and round only at the end.

  - id: standard-deviation
    title: standard deviation, SD
    text: |
      The square root of the variance. It measures scatter in the units of the data.

  - id: standard-error
    title: standard error, SE
    text: |
      The standard deviation that an estimate would have over repeated studies; it is not the
      standard deviation of the data. `glm` computes it from the model, so it can be trusted only as
      far as the model's assumptions hold. It already allows for the sample size.

  - id: standardised-residual
    title: standardised residual
    text: |
      A deviance residual divided by √(φ(1 − h)), where h is the leverage, and φ is 1 for binomial and
      Poisson models. It is this, from `rstandard(fit)`, that deserves a look beyond about ±2.

  - id: tail
    title: tail
    text: |
      The far end of a distribution. The upper tail beyond a value is the probability of that value
      or more.

  - id: test-statistic
    title: test statistic
    text: |
      One number, computed from the data, that measures how far they depart from the null
      hypothesis. Examples are G in a likelihood-ratio test and z in a Wald test. It is judged
      against its null distribution.

  - id: type-i-error
    title: type I error
    text: |
      Rejecting a null hypothesis that is true: a false alarm. If the null hypothesis and the test's
      assumptions hold, this happens in a share of about α of studies.

  - id: type-ii-error
    title: type II error
    text: |
      Failing to reject a null hypothesis that is false: a missed effect. Its probability is
      1 − power, and depends on the true size of the effect. Many books call this probability β,
      which has nothing to do with the regression coefficients.

  - id: underdispersion
    title: underdispersion
    text: |
      Less scatter about the fitted values than the Poisson or binomial model expects (φ < 1). A
      residual deviance far below its df can be a sign of this, and is no proof of a good model. If
      it is ignored, standard errors and P-values come out too large.

  - id: variance
    title: variance
    text: |
      The average squared distance of values from their mean. For a Poisson distribution it equals
      the mean, lambda.

  - id: wald-test
    title: Wald test
    text: |
      The test of one coefficient that `summary` prints, based on z = b/SE. If the true coefficient
      is 0, z is approximately standard normal, and W = z² is approximately χ² on 1 df. In small
      samples it can disagree with the likelihood-ratio test, which is usually the more reliable.
