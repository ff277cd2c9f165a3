// Fails the test in which the page animates anything but transforms and opacity.
(() => {
  const allowed = /^(transform|translate|rotate|scale|opacity|easing|composite|\w*offset)$/i;
  const check = (animation) => {
    const properties = animation.effect.getKeyframes().flatMap(Object.keys);
    const other = properties.find((property) => !allowed.test(property));
    if (other) reportError(new Error(`The page animated ${other}.`));
    return animation;
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    return check(animate.apply(this, args));
  };
  for (const type of ["animationstart", "transitionrun"]) {
    addEventListener(type, () => document.getAnimations().forEach(check), true);
  }
})();
