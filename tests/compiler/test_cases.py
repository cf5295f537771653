"""Checks every case in this folder; cases.py describes them. `-k AREA_` selects one area."""

from tests.compiler.cases import CaseTest, add_cases


class Checked(CaseTest):
    pass


add_cases(Checked, CaseTest.check_case)
