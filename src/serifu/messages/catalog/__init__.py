"""The wordings, one file for each area. Records store codes, so a code keeps its meaning and its parameters."""
