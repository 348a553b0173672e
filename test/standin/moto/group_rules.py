"""AWS revokes a rule without being told its description. moto counts that of a source group as part of the rule."""

import copy

from moto.ec2.models.security_groups import SecurityGroupRule

same = SecurityGroupRule.__eq__


def undescribed(rule):
    bare = copy.copy(rule)
    bare.source_group = {key: value for key, value in rule.source_group.items() if key != "Description"}
    return bare


SecurityGroupRule.__eq__ = lambda one, other: same(undescribed(one), undescribed(other))
