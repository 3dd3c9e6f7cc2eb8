"""These helpers drive a navigator as a front end would, and read its screen."""

import secrets

from tutor.activities.destinations import ToLesson, ToNewQuiz
from tutor.activities.home import continuation
from tutor.activities.navigator import Navigator
from tutor.activities.quiz.sitting import QuizSitting
from tutor.activities.steps.experiment import Experimenting
from tutor.activities.steps.question import Answering
from tutor.lessons.papers import Paper
from tutor.lessons.topics import Topic
from tutor.quizzes.drawing import draw_items
from tutor.records.papers import starting_event
from tutor.typesetting.menus import ListSetter
from tutor.typesetting.pages import lay_out


def at(learner, topic):
    """Open a lesson at a step, given as `lesson/step`."""
    step = Topic.parse(topic)
    return Navigator(learner, ToLesson(step.lesson, step.name or None))


def resumed(learner):
    """Start the tutor again, and choose Continue."""
    return Navigator(learner, continuation(learner))


def quiz(learner, lessons=("bootstrap",), seed=1, count=8):
    return Navigator(learner, ToNewQuiz(list(lessons), seed, count))


def one_question(learner, topic):
    """Begin a quiz on the one template, given as `lesson/template`."""
    quiz_id = f"quiz-{secrets.token_hex(6)}"
    items = draw_items(learner.course, [Topic.parse(topic)], 1)
    learner.log.add(starting_event(quiz_id, Paper("review", 1, [], 1, items)))
    navigator = Navigator(learner)
    navigator.go(QuizSitting(learner, quiz_id))
    return navigator


def screen_text(screen):
    """Give all the words of a screen as one line."""
    view = screen.view
    page = getattr(view, "page", None)
    width = 120 if page and page.figure else 2000
    entries = getattr(view, "entries", [])
    lines = lay_out(view, width, 30) + list(map(ListSetter(entries, 200).line, entries))
    words = [screen.heading, view.title, screen.status, *(line.plain for line in lines)]
    return " ".join(" ".join(words).replace("▌", " ").split())


def shown(navigator):
    return screen_text(navigator.screen())


def enter(navigator, *lines):
    """Enter each line, and give the words that are then shown."""
    screen = navigator.screen()
    for line in lines:
        screen = navigator.enter(line)
    return screen_text(screen)


def console_output(navigator, code):
    """Run code in the console, opening it if need be, and give the last thing that it printed."""
    if navigator.screen().console is None:
        navigator.enter(":console")
    _stream, output = navigator.enter(code).console.transcript[-1]
    return output


def right_line(navigator):
    """Give what a learner who knows everything would type now, in a lesson."""
    work = navigator.current.work
    if isinstance(work, Experimenting) and work.prediction is None:
        return "a"
    if isinstance(work, Answering) and not work.tries.is_done:
        return work.question.model_answer
    return ""


def sit(navigator, answer=lambda question: question.model_answer):
    """Answer every question of the open quiz, and hand it in."""
    sitting = navigator.current
    for position, part in enumerate(sitting.paper.parts):
        navigator.enter(answer(part.question))
        if navigator.current is sitting and sitting.position == position:  # The answer was doubted.
            navigator.enter("")
    text = enter(navigator, "h")
    return enter(navigator, "y") if "Yes, hand in" in text else text


def steps_done(learner):
    """Give the topic of every step that the learner has done."""
    work = learner.progress().work
    return {step for step in work.steps_read | work.tries.keys() if work.is_done(step)}
