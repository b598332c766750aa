ALL = set("FWGC")
start = ALL  # Who is on the near bank

def is_safe(bank):
    if "F" in bank or "G" not in bank:
        return True
    return "W" not in bank and "C" not in bank

def successors(near):
    here = near if "F" in near else ALL - near
    # "F" means that he rows alone.
    for passenger in sorted(here):
        after = near ^ {"F", passenger}
        if is_safe(after) and is_safe(ALL - after):
            yield after

def is_goal(near):
    return not near

# Only names the state in the picture.
def label(near):
    left = [x for x in "FWGC" if x in near]
    right = [x for x in "FWGC" if x not in near]
    return "".join(left + ["|"] + right)
