project('calc', 'cpp')
subdir('tests')
