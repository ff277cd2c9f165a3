"""The verb for stored data of format 1. It stands apart, so that an upgrade loads no readers."""

from ..service.upgrade import upgrade

VERBS = {"upgrade": upgrade}
