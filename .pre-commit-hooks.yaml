- id: skillsim-scan
  name: skillsim scan
  description: Report skills that do not load, lose a guard or are hidden by another copy. It runs the installed skillsim.
  entry: skillsim scan
  language: system
  pass_filenames: false
  always_run: true
