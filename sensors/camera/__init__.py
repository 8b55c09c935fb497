"""From a webcam's pictures to each player's joints, and from joints to punches and guards.

Pictures stay in memory. A pose file can be read and judged without OpenCV or LiteRT.
"""
